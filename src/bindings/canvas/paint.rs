//! Hands a [`Picture`] to a canvas.

use js_sys::{Object, Uint8ClampedArray, WeakMap};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::as_context;
use crate::Rule;
use crate::bindings::given::{Given, key};
use crate::bindings::refusal::{Refusal, Result};
use crate::bindings::shape::set;
use crate::paint::{MAX_PIXELS, Picture, Style};

#[wasm_bindgen(typescript_custom_section)]
const PAINT_STYLE: &str = r#"
/** Colours are `[red, green, blue]` and perhaps alpha, each from 0 to 255. */
export interface PaintStyle {
    /** Canvas pixels to a unit of the world. 1 unless given. */
    scale?: number;
    background?: ArrayLike<number>;
    color?: ArrayLike<number>;
    /** A body takes it when it collides, and fades back. */
    hit_color?: ArrayLike<number>;
}"#;

const EXPECTED: &str = "a canvas 2D context";

pub fn paint(context: JsValue, style: JsValue, painter: impl FnOnce(&mut Picture)) -> Result<()> {
    let given = Given::new(context, "context");
    let (context, canvas) =
        (as_context(&given, &["putImageData"], EXPECTED)?, given.get(key("canvas"))?);
    if !canvas.value.is_object() {
        return Err(given.wrong_type(EXPECTED));
    }
    let side = |name| canvas.get(key(name))?.number().map(f64::floor);
    let (width, height, style) = (side("width")?, side("height")?, read_style(style)?);
    if width < 1.0 || height < 1.0 {
        return Ok(());
    }
    if width * height > MAX_PIXELS as f64 {
        let (rule, [width, height]) = (Rule::PixelLimit.text(), [width as u64, height as u64]);
        return Err(Refusal::range(
            &format!("context.canvas {rule}, got {width} x {height}"),
            None,
        ));
    }
    let image = image_for(&given, &context, width as u32, height as u32)?;
    let data: Uint8ClampedArray = js_sys::Reflect::get(&image, &key("data"))?.unchecked_into();
    let mut picture = Picture::new(width as usize, height as usize, style);
    painter(&mut picture);
    let rgba = picture.into_rgba();
    if !data.is_object() || data.length() as usize != rgba.len() {
        return Err(given.wrong_type(EXPECTED));
    }
    data.copy_from(&rgba);
    Ok(context.put_image_data(&image, 0.0, 0.0)?)
}

fn read_style(style: JsValue) -> Result<Style> {
    let [scale, background, color, hit_color] =
        Given::new(style, "style").options(["scale", "background", "color", "hit_color"])?;
    let usual = Style::default();
    Ok(Style {
        scale: scale.map_or(Ok(usual.scale), |scale| scale.not_negative())?,
        background: background.map_or(Ok(usual.background), read_color)?,
        color: color.map_or(Ok(usual.color), read_color)?,
        hit_color: hit_color.map_or(Ok(usual.hit_color), read_color)?,
    })
}

fn read_color(given: Given) -> Result<[u8; 4]> {
    let (mut color, has_alpha) = ([u8::MAX; 4], given.get(key("length"))?.value == 4);
    for (channel, part) in color.iter_mut().zip(given.components(3 + usize::from(has_alpha))?) {
        *channel = part as u8;
    }
    Ok(color)
}

/// A canvas takes only an image of its own making, which is kept since fresh memory is slow. Any other
/// target gets a plain object with the same three fields.
fn image_for(
    given: &Given,
    context: &CanvasRenderingContext2d,
    width: u32,
    height: u32,
) -> Result<ImageData> {
    thread_local! {
        static IMAGES: WeakMap = WeakMap::new();
    }
    let last: ImageData = IMAGES.with(|images| images.get(context)).unchecked_into();
    if last.is_object() && (last.width(), last.height()) == (width, height) {
        return Ok(last);
    }
    if given.get(key("createImageData"))?.value.is_function() {
        let image = context.create_image_data_with_sw_and_sh(width.into(), height.into())?;
        if image.is_object() {
            IMAGES.with(|images| images.set(context, &image));
            return Ok(image);
        }
    }
    let image = Object::new().into();
    set(&image, "data", Uint8ClampedArray::new_with_length(4 * width * height));
    set(&image, "width", width);
    set(&image, "height", height);
    Ok(image.unchecked_into())
}
