//! A JSON schema, reduced to what decides whether stored JSON can be read.
//!
//! Two shapes are compared by their stored names alone, so Rust types can be renamed and moved.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

/// The forms that a value may take, by tag: a variant's stored name, or else a JSON type.
#[derive(Default)]
pub struct Shape(BTreeMap<String, Form>);

struct Form {
    /// For messages: `Character`, or `Refusal::too-far`.
    name: String,
    /// An integer's width, and the length of a tuple or an array.
    limits: [Value; 3],
    parts: BTreeMap<String, Part>,
}

/// A field, a place in a tuple, or `ITEMS`.
struct Part {
    is_required: bool,
    shape: Shape,
}

/// The part that stands for every item of a list, and every value of a map.
const ITEMS: &str = "*";

impl Shape {
    pub fn of(schema: &Value) -> Self {
        let mut shape = Self::default();
        shape.add(schema, "", schema);
        shape
    }

    fn add(&mut self, node: &Value, name: &str, schema: &Value) {
        if let Some(pointer) = node["$ref"].as_str() {
            let name = pointer.rsplit('/').next().unwrap();
            return self.add(schema.pointer(&pointer[1..]).unwrap(), name, schema);
        }
        if let Some(variants) = node["oneOf"].as_array().or(node["anyOf"].as_array()) {
            return variants.iter().for_each(|variant| self.add(variant, name, schema));
        }
        let variants = variant_names(node);
        for variant in &variants {
            let form = Form::of(node, format!("{name}::{variant}"), schema);
            self.0.insert((*variant).to_owned(), form);
        }
        if variants.is_empty() {
            let types = strings(&node["type"]);
            assert!(!types.is_empty(), "{name} has a schema that is not understood: {node}");
            for json_type in types {
                self.0.insert(format!("<{json_type}>"), Form::of(node, name.to_owned(), schema));
            }
        }
    }

    /// Names each place where JSON written in this shape would be refused by `new`, or lose data.
    pub fn broken_by(&self, new: &Self) -> BTreeSet<String> {
        self.breaks(new, "")
    }

    fn breaks(&self, new: &Self, place: &str) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for (tag, old) in &self.0 {
            let is_variant = !tag.starts_with('<');
            match new.0.get(tag) {
                Some(_) if tag == "<null>" => {}
                Some(new) if new.limits == old.limits => found.extend(old.breaks(new)),
                _ => found.extend([if is_variant { old.name.clone() } else { place.to_owned() }]),
            }
        }
        found
    }

    /// Names each variant and field that no sample has. Panics if a sample is not of this shape.
    pub fn lacking_in<'a>(&self, samples: impl IntoIterator<Item = &'a Value>) -> BTreeSet<String> {
        let mut lacking = BTreeSet::new();
        self.list(&mut lacking);
        samples.into_iter().for_each(|sample| self.tick_off(sample, &mut lacking));
        lacking
    }

    fn list(&self, names: &mut BTreeSet<String>) {
        for form in self.0.values() {
            names.insert(form.name.clone());
            for (key, part) in &form.parts {
                names.insert(form.name_of(key));
                part.shape.list(names);
            }
        }
    }

    fn tick_off(&self, value: &Value, lacking: &mut BTreeSet<String>) {
        let form = tags(value).iter().find_map(|tag| self.0.get(tag));
        let form = form.unwrap_or_else(|| panic!("{value} is none of {:?}", self.0.keys()));
        lacking.remove(&form.name);
        for (key, inner) in contents(value) {
            let key = if form.parts.contains_key(ITEMS) { ITEMS } else { &key };
            let part = form.parts.get(key).unwrap_or_else(|| panic!("no {}", form.name_of(key)));
            if !is_blank(inner) {
                lacking.remove(&form.name_of(key));
                part.shape.tick_off(inner, lacking);
            }
        }
    }
}

impl Form {
    fn of(node: &Value, name: String, schema: &Value) -> Self {
        let limits = ["format", "minItems", "maxItems"].map(|limit| node[limit].clone());
        let mut form = Self { name, limits, parts: BTreeMap::new() };
        let mut inner = [contents(&node["properties"]), contents(&node["prefixItems"])].concat();
        for items in [&node["items"], &node["additionalProperties"]] {
            if items.is_object() {
                inner.push((ITEMS.to_owned(), items));
            }
        }
        for (key, inner) in inner {
            let mut shape = Shape::default();
            shape.add(inner, &form.name_of(&key), schema);
            let is_required = strings(&node["required"]).contains(&key.as_str());
            form.parts.insert(key, Part { is_required, shape });
        }
        form
    }

    fn name_of(&self, part: &str) -> String {
        format!("{}.{part}", self.name)
    }

    fn breaks(&self, new: &Self) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for (key, old) in &self.parts {
            match new.parts.get(key) {
                Some(new) => found.extend(old.shape.breaks(&new.shape, &self.name_of(key))),
                None => found.extend([self.name_of(key)]),
            }
        }
        let was_always_written = |key| self.parts.get(key).is_some_and(|old| old.is_required);
        let newly_required =
            new.parts.iter().filter(|(key, part)| part.is_required && !was_always_written(*key));
        found.extend(newly_required.map(|(key, _)| self.name_of(key)));
        found
    }
}

/// The stored names of the enum variants that a node of a schema stands for.
fn variant_names(node: &Value) -> Vec<&str> {
    let is_wrapper = node["additionalProperties"] == false;
    let wrapped = if is_wrapper { &node["required"] } else { &Value::Null };
    [&node["const"], &node["enum"], &node["properties"]["kind"]["const"], wrapped]
        .into_iter()
        .flat_map(strings)
        .collect()
}

/// The tags that a value's form could have, the most exact first.
fn tags(value: &Value) -> Vec<String> {
    let only_key = value.as_object().filter(|it| it.len() == 1).and_then(|it| it.keys().next());
    let json_type = match value {
        Value::Null => "<null>",
        Value::Bool(_) => "<boolean>",
        Value::Number(_) => "<integer>",
        Value::String(_) => "<string>",
        Value::Array(_) => "<array>",
        Value::Object(_) => "<object>",
    };
    let tags = [value.as_str(), value["kind"].as_str(), only_key.map(String::as_str)];
    tags.into_iter().flatten().chain([json_type]).map(str::to_owned).collect()
}

/// An object's fields or an array's items, each with its key or its place.
fn contents(value: &Value) -> Vec<(String, &Value)> {
    match value {
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => (0..).map(|place: u32| place.to_string()).zip(items).collect(),
        _ => Vec::new(),
    }
}

/// A string, or the strings in an array.
fn strings(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().filter_map(Value::as_str).collect(),
        one => one.as_str().into_iter().collect(),
    }
}

fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_array().is_some_and(Vec::is_empty)
}

mod tests {
    use schemars::JsonSchema;
    use serde::{Deserialize, Serialize};
    use serde_json::json;

    use super::Shape;
    use crate::format::tests::{readable, written};

    #[derive(Serialize, Deserialize, JsonSchema)]
    #[serde(tag = "kind")]
    enum Old {
        Kept { same: i32, renamed: i32, narrowed: i64, optional: Option<i32>, pair: (i32, i32) },
        Dropped,
    }

    #[derive(Serialize, Deserialize, JsonSchema)]
    #[serde(tag = "kind")]
    enum New {
        Kept {
            same: i32,
            new_name: Option<i32>,
            narrowed: u8,
            optional: i32,
            pair: (i32, String),
            required: i32,
            #[serde(default)]
            defaulted: i32,
        },
        Added,
    }

    #[test]
    fn every_change_but_an_addition_is_found() {
        let old = Shape::of(&written::<Old>());
        assert!(old.broken_by(&Shape::of(&readable::<Old>())).is_empty());
        assert_eq!(
            Vec::from_iter(old.broken_by(&Shape::of(&readable::<New>()))),
            [
                "::Dropped",
                "::Kept.narrowed",
                "::Kept.optional",
                "::Kept.pair.1",
                "::Kept.renamed",
                "::Kept.required"
            ]
        );
    }

    #[test]
    fn a_variant_with_no_sample_is_found_and_so_is_a_field_that_is_always_blank() {
        let sample = json!({"kind": "Kept", "same": 1, "renamed": 1, "narrowed": 1, "optional": null, "pair": [1, 2]});
        let lacking = Shape::of(&written::<Old>()).lacking_in([&sample]);
        assert_eq!(
            Vec::from_iter(lacking),
            ["::Dropped", "::Dropped.kind", "::Dropped.kind::Dropped", "::Kept.optional"]
        );
    }
}
