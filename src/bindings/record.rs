//! Records cross by serde. serde-wasm-bindgen writes them. Its reader lets unknown options through and
//! does not say where a mistake is, so they are read through [`Given`].

use std::fmt;

use serde::de::value::SeqDeserializer;
use serde::de::{DeserializeSeed, Deserializer, Error, IntoDeserializer, SeqAccess, Visitor};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::given::Given;
use super::refusal::{Refusal, Result};

pub const TO_JS: &Serializer = &Serializer::new().serialize_missing_as_null(true);

impl<'de> Deserializer<'de> for Given {
    type Error = Refusal;

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.flag()?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_u32(self.bits()?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(self.numeric()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.value.is_null_or_undefined() {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &[&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(self.choice(variants)?.into_deserializer())
    }

    /// Every tuple is a vector.
    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(SeqDeserializer::new(self.components(len)?))
    }

    /// Every newtype is a shape, and is handed on as its numbers once they have proved valid.
    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        let numbers = self.shape_numbers()?;
        self.shape_from(&numbers)?;
        visitor.visit_newtype_struct(numbers.into_deserializer())
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if !js_sys::Array::is_array(&self.value) {
            return Err(self.wrong_type("a list"));
        }
        visitor.visit_seq(Parts((0..self.len()? as u32).map(|index| self.get(index.into()))))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &[&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_seq(Parts(self.each_field(fields)?.map(Ok)))
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value> {
        unreachable!("no record has a field of this type")
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u64 f32 char str string bytes byte_buf unit unit_struct tuple_struct
        map identifier ignored_any
    }
}

struct Parts<I>(I);

impl<'de, I: Iterator<Item = Result<Given>>> SeqAccess<'de> for Parts<I> {
    type Error = Refusal;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.0.next().map(|part| seed.deserialize(part?)).transpose()
    }
}

impl Error for Refusal {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(js_sys::TypeError::new(&message.to_string()).into())
    }
}

impl std::error::Error for Refusal {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JS error")
    }
}

impl From<serde_wasm_bindgen::Error> for Refusal {
    fn from(error: serde_wasm_bindgen::Error) -> Self {
        JsValue::from(error).into()
    }
}
