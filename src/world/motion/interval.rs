use crate::math::{max, min};

/// A stretch of a step. Times count from the start of the step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Interval {
    pub start: f64,
    pub end: f64,
}

impl Interval {
    #[inline(always)]
    pub fn duration(self) -> f64 {
        self.end - self.start
    }

    /// Its first `duration`, and never so little that time stands still.
    pub fn first_part(self, duration: f64) -> Self {
        if duration >= self.duration() {
            return self;
        }
        Self { end: min(self.end, max(self.start.next_up(), self.start + duration)), ..self }
    }

    /// The length of the fewest equal parts that are no longer than `longest`.
    pub fn even_part(self, longest: f64) -> f64 {
        self.duration() / max(1.0, (self.duration() / longest).ceil())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_of_an_interval_always_gets_somewhere() {
        let interval = Interval { start: 1.0, end: 4.0 };
        assert_eq!(interval.first_part(0.0).end, 1f64.next_up());
        assert_eq!(interval.first_part(f64::INFINITY), interval);
        assert_eq!([1.4, 3.0, f64::INFINITY].map(|most| interval.even_part(most)), [1.0, 3.0, 3.0]);
    }
}
