//! Changes to JSON that leave it JSON. Nearly every change to its bytes would stop at the parser.

use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use serde_json::Value;

const NUMBERS: [i64; 12] = [-5_000_000, -1, 0, 1, 2, 7, 60, 101, 255, 70_000, 5_000_000, i64::MAX];
const TEXTS: [&str; 6] =
    ["", "A1", "BH60", "9999-12-30", "9999-12-30T22:00:00Z", "-009999-01-03T00:00:00Z"];

/// Changes one value in a JSON document. Returns `None` for what is not JSON, and one time in ten
/// so that the caller changes the bytes instead.
pub fn mutate_json(bytes: &[u8], seed: u32) -> Option<Vec<u8>> {
    let mut rng = SmallRng::seed_from_u64(seed.into());
    let mut root: Value = serde_json::from_slice(bytes).ok().filter(|_| rng.random_bool(0.9))?;
    let mut pointers = Vec::new();
    collect_pointers(&root, String::new(), &mut pointers);
    let chosen = pointers.choose(&mut rng)?;
    let field = |pointer: &'_ str| pointer.rsplit('/').next().map(str::to_owned);
    let same_field: Vec<_> = pointers.iter().filter(|it| field(it) == field(chosen)).collect();
    let other_value = root.pointer(same_field.choose(&mut rng)?)?.clone();
    match (root.pointer_mut(chosen)?, rng.random_range(0..8)) {
        (node, 0) => *node = Value::Null,
        (node, 1 | 2) => *node = other_value,
        (Value::Bool(flag), _) => *flag = !*flag,
        (node @ Value::Number(_), 3 | 4) => *node = rng.random_range(0..40).into(),
        (node @ Value::Number(_), _) => *node = (*NUMBERS.choose(&mut rng)?).into(),
        (Value::String(text), _) => *text = (*TEXTS.choose(&mut rng)?).to_owned(),
        (Value::Array(items), 3) => items.clear(),
        (Value::Array(items), 4 | 5) => items.push(items.choose(&mut rng)?.clone()),
        (Value::Array(items), _) if !items.is_empty() => {
            items.remove(rng.random_range(0..items.len()));
        }
        (node, _) => *node = other_value,
    }
    serde_json::to_vec(&root).ok()
}

fn collect_pointers(node: &Value, pointer: String, pointers: &mut Vec<String>) {
    for (index, item) in node.as_array().into_iter().flatten().enumerate() {
        collect_pointers(item, format!("{pointer}/{index}"), pointers);
    }
    for (name, value) in node.as_object().into_iter().flatten() {
        collect_pointers(value, format!("{pointer}/{name}"), pointers);
    }
    pointers.push(pointer);
}
