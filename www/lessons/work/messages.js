export const WORK_MESSAGES = {
  "work.name": "Your name",
  "work.save": "Save my work",
  "work.load": "Load work",
  "work.put-away": "Put my work away",
  "work.forgets":
    "Only this browser has your work, and it may forget: Safari does after a week away. Save it to a file.",
  "work.forgets-framed":
    "This lesson is inside another page, where a browser may forget your work when you leave. Save it to a file.",
  "work.unkept":
    "This browser is not keeping your work: its storage is blocked or full. Save it to a file before you leave.",
  "work.saved": "Look for {file} among your downloads.",
  "work.no-file": "No file? Copy this text, and keep it as a .json file",
  "work.confirm":
    "Once you have the file, clear this browser for the next person. Load work brings it all back.",
  "work.clear": "I have the file: clear this browser",
  "work.cancel": "Keep my work here",
  "work.cleared": "Your work is put away, and this browser is clear.",
  "work.loaded": "Loaded {count} lessons.",
  "work.loaded.one": "Loaded one lesson.",
  "work.replaced":
    "It replaced your code in: {names}. Your own is under Earlier versions in each lesson.",
  "work.replaced-none": "None of your code was replaced.",
  "work.others": "It also has work for lessons that are not on this page, which is kept: {names}.",
  "work.unknown":
    "Nothing was loaded. That file has work only for lessons that are not on this page: {names}.",
  "work.empty": "Nothing was loaded. That file has no work in it.",
  "work.not-work": "That is not a file of work, or it is damaged.",
  "work.damaged": 'The lesson "{name}" in that file is damaged.',
  "work.newer": "That file is in format {version}, from a newer collision-lab.",
  "work.too-large": "That file is over 20 MB, so it is not a file of work.",
  "work.unchanged": "Nothing was changed.",
};
