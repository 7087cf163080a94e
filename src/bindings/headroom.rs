//! Lets wasm memory reach its lasting size in a world's first steps.
//!
//! The memory that a step works in varies by a few percent, so a long run would now and then
//! need a little more than ever before. Holding some back at first leaves that free for later.

const BYTES_PER_BODY: usize = 40;
const EARLY_STEPS: u8 = 8;

#[derive(Default)]
pub struct Headroom {
    most_bodies: usize,
    early_steps_left: u8,
}

impl Headroom {
    /// To be kept for the length of one step.
    pub fn hold(&mut self, bodies: usize) -> Vec<u8> {
        if bodies > self.most_bodies {
            *self = Self { most_bodies: bodies, early_steps_left: EARLY_STEPS };
        }
        let mut held = Vec::new();
        if self.early_steps_left > 0 {
            self.early_steps_left -= 1;
            // A step can do without it.
            _ = held.try_reserve_exact(BYTES_PER_BODY * bodies);
        }
        std::hint::black_box(held)
    }
}
