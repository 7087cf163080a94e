//! One vector of every body, set in one call.

use super::{Body, World};
use crate::error::{MAX_MAGNITUDE, Result, Rule, validate_list};
use crate::math::Vector;

impl<const D: usize> World<D> {
    /// Sets every body's position, in order of id.
    pub fn set_positions(&mut self, list: &[[f64; D]]) -> Result<()> {
        self.set_column(list, |body| &mut body.position)
    }

    /// Sets every body's velocity, in order of id. That of a fixed body stays 0.
    pub fn set_velocities(&mut self, list: &[[f64; D]]) -> Result<()> {
        self.set_column(list, |body| &mut body.velocity)
    }

    /// Sets every body's own force, in order of id.
    pub fn set_forces(&mut self, list: &[[f64; D]]) -> Result<()> {
        self.set_column(list, |body| &mut body.force)
    }

    fn set_column(
        &mut self,
        list: &[[f64; D]],
        field: impl Fn(&mut Body<D>) -> &mut Vector<D>,
    ) -> Result<()> {
        if list.len() != self.len() {
            return Err(Rule::OneForEachBody.broken_by("list", list.len() as f64));
        }
        // NaN spreads through a sum.
        let add = |sum: Vector<D>, &item| sum.zip(Vector(item), |sum, item| sum + item.abs());
        let is_surely_valid = list.iter().fold(Vector::ZERO, add).span() <= MAX_MAGNITUDE;
        if !is_surely_valid {
            validate_list("list", &mut list.as_flattened().to_vec())?;
        }
        self.body_set.close_gaps();
        for (rank, &item) in list.iter().enumerate() {
            let index = self.body_set.by_id[rank] as usize;
            self.body_set.set_vector(index, &field, Vector(item).flushed());
        }
        Ok(())
    }
}
