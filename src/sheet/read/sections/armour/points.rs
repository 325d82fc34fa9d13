//! Reads armour points: `Head 1, Arms 0`, `0/1/3/0` or `1 en cuerpo y brazos`.

use crate::{
    rules::Location,
    sheet::{
        Remark,
        read::{
            item,
            lexeme::{Lexemes, Parsed, has_content, is_digit, is_letter},
            location::{ARMS, BodyPart, LEGS, WHOLE_BODY, is_points},
            lookup,
            value::Value,
            words::WORDS,
        },
    },
};

const LOCATIONS: usize = WHOLE_BODY.len();
/// How many filler words may stand before a part of the body: "1 punto en el cuerpo".
const MOST_FILLERS: usize = 3;

/// The points that a text gives for each location, if it gives any.
#[derive(Default)]
pub struct Points([Option<i32>; LOCATIONS]);

/// A piece's name and the note of what it covers: "Leather Jack - Body, Arms - 1 AP".
struct PieceWithCover {
    name_end: usize,
    end: usize,
}

impl Points {
    /// Returns the points of every location, with `otherwise` for the gaps, or `None` if all are gaps.
    pub fn completed(&self, otherwise: impl Fn(Location) -> i32) -> Option<[i32; LOCATIONS]> {
        let at = |index: usize| self.0[index].unwrap_or_else(|| otherwise(WHOLE_BODY[index]));
        if self.is_empty() { None } else { Some(std::array::from_fn(at)) }
    }

    /// Notes the points that stand outside brackets, and returns the text without them.
    ///
    /// It also drops what the text says that a known piece covers, since the catalogue has that.
    pub(super) fn take_from(&mut self, text: &str, remarks: &mut Vec<Remark>) -> String {
        let lexemes = Lexemes::new(text);
        let mut rest = String::new();
        let (mut copied_to, mut at) = (0, 0);
        while at < lexemes.len() {
            if let Some(piece) = piece_with_cover(&lexemes, at) {
                rest.extend([&text[copied_to..lexemes.end_byte(piece.name_end - 1)], " "]);
                at = piece.end;
            } else if let Some(end) = self
                .take_parts_then_points(&lexemes, at)
                .or_else(|| self.take_points_then_parts(&lexemes, at, remarks))
            {
                rest.extend([&text[copied_to..lexemes.first_byte(at)], "\n"]);
                at = end;
            } else {
                at = lexemes.step(at);
                continue;
            }
            copied_to = lexemes.end_byte(at - 1);
        }
        rest + &text[copied_to..]
    }

    /// Fills its gaps from an item's brackets: "Pieles (cuerpo 1)".
    ///
    /// A bare number there counts only if there are no points yet. A class, whose points are
    /// `of_class`, covers only the parts that its bracket names: "Light Armour (body, arms)".
    pub(super) fn take_from_brackets(&mut self, written: &str, of_class: Option<i32>) {
        for inside in item::brackets(written).inside {
            let counts = inside.contains(is_letter) || self.is_empty();
            if counts && has_content(inside) && is_points(inside) {
                let text = match of_class.filter(|_| !inside.contains(is_digit)) {
                    Some(points) => format!("{points} {}", inside.replace([',', '/'], " ")),
                    None => inside.to_owned(),
                };
                let mut bracketed = Self::default();
                bracketed.take_from(&text, &mut Vec::new());
                let elsewhere = (of_class.is_some() && !bracketed.is_empty()).then_some(0);
                self.0 = std::array::from_fn(|at| self.0[at].or(bracketed.0[at]).or(elsewhere));
            }
        }
    }

    fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// Gives each part its value, or the only value to all of them.
    fn set(&mut self, parts: &[BodyPart], values: &[i64]) {
        for (part, &points) in parts.iter().zip(values.iter().cycle()) {
            for &location in *part {
                self.0[location as usize] = Some(points.try_into().unwrap_or(i32::MAX));
            }
        }
    }

    /// Notes "Cabeza 1", "Brazos y piernas: 0" or a row of parts over a row of points, and returns its end.
    fn take_parts_then_points(&mut self, lexemes: &Lexemes, mut at: usize) -> Option<usize> {
        let mut parts = Vec::new();
        while parts.len() < LOCATIONS
            && let Some(part) = lexemes.body_part(at)
        {
            parts.push(part.value);
            at = skip_hit_range(lexemes, part.end);
            if matches!(lexemes.word(at), Some("y" | "and")) {
                at += 1;
            }
            at = lexemes.skip(at, ",;/.:=\t\n");
        }
        if parts.len() == 1 && lexemes.is_number(at + 1) {
            at = lexemes.skip_one(at, "-(");
        }
        let Parsed { value: values, end } = read_values(lexemes, at, parts.len());
        let fits = !values.is_empty() && (values.len() == 1 || values.len() == parts.len());
        if !fits {
            return None;
        }
        self.set(&parts, &values);
        Some(lexemes.skip_one(end, ")"))
    }

    /// Notes "1 en cuerpo y brazos", one number for all, or four or six in order, and returns its end.
    fn take_points_then_parts(
        &mut self,
        lexemes: &Lexemes,
        at: usize,
        remarks: &mut Vec<Remark>,
    ) -> Option<usize> {
        let starts_item = lexemes.starts_cell(at) || at > 0 && lexemes.is_sign(at - 1, ",;:");
        if !starts_item || !lexemes.is_number(at) {
            return None;
        }
        let Parsed { value: values, end } = read_values(lexemes, at, LOCATIONS);
        let parts = match values.len() {
            1 => parts_after_number(lexemes, at, end)?,
            4 => Parsed::new(vec![&[Location::Head], ARMS, &[Location::Body], LEGS], end),
            LOCATIONS => Parsed::new(WHOLE_BODY.chunks(1).collect(), end),
            _ => return None,
        };
        if values.len() > 1 {
            remarks.push(Remark::ArmourOrder);
        }
        self.set(&parts.value, &values);
        Some(parts.end)
    }
}

/// Reads the parts of the body after a number. One that is alone on its line is for the whole body.
fn parts_after_number(
    lexemes: &Lexemes,
    number_at: usize,
    number_end: usize,
) -> Option<Parsed<Vec<BodyPart>>> {
    let mut parts = Vec::new();
    let (mut at, mut end) = (number_end, number_end);
    while at <= end + MOST_FILLERS {
        if parts.len() < LOCATIONS
            && let Some(part) = lexemes.body_part(at)
        {
            parts.push(part.value);
            (at, end) = (part.end, part.end);
        } else if lexemes.is_word_in(at, &WORDS.locations.fillers) {
            at += 1;
        } else {
            break;
        }
    }
    if !parts.is_empty() {
        return Some(Parsed::new(parts, end));
    }
    let starts_line = number_at == 0 || lexemes.ends_line(number_at - 1);
    let ends_line = lexemes.ends_line(lexemes.skip(at, ".")) || lexemes.is_sign(at, "(");
    (starts_line && ends_line).then(|| Parsed::new(vec![WHOLE_BODY], end))
}

/// Reads up to `most` values, and adds up layers: `1+2` is 3.
fn read_values(lexemes: &Lexemes, mut at: usize, most: usize) -> Parsed<Vec<i64>> {
    let (mut values, mut end) = (Vec::new(), at);
    while values.len() < most
        && let Some(first) = lexemes.value(at)
    {
        let mut sum = first.value.number();
        end = first.end;
        while !first.value.has_plus()
            && let Some(Parsed { value: Value::Plus(layer), end: layer_end }) = lexemes.value(end)
        {
            sum += layer;
            end = layer_end;
        }
        values.push(sum);
        end = lexemes.skip_word(end, &WORDS.armour.units);
        at = lexemes.skip(end, ",;/\t\n");
    }
    Parsed::new(values, end)
}

/// Returns the index past the "01-15" that printed sheets have beside a location, or `at` if none.
fn skip_hit_range(lexemes: &Lexemes, at: usize) -> usize {
    let start = lexemes.skip(at, "(.\t");
    let is_range = lexemes.is_number(start)
        && lexemes.is_sign(start + 1, "-")
        && lexemes.is_number(start + 2)
        && lexemes.written(start + 2).len() > 1;
    if is_range { lexemes.skip(start + 3, ")") } else { at }
}

/// Reads a known piece and what it is said to cover. Returns `None` if other words come after that.
fn piece_with_cover(lexemes: &Lexemes, at: usize) -> Option<PieceWithCover> {
    let name = lookup::PIECES.starting_at(lexemes, at)?;
    let name_end = name.end;
    let mut end = name_end;
    if lexemes.is_sign(end, ",;.")
        || lexemes.interrupts_points(end) && lexemes.body_part(end).is_none()
    {
        return Some(PieceWithCover { name_end, end });
    }
    // After a comma, only another part of the body goes on with it, and not one after a bracket.
    let ends_item = |at: usize| {
        lexemes.is_sign(at, ",;.")
            && (lexemes.body_part(at + 1).is_none() || lexemes.is_sign(at - 1, ")"))
    };
    while !lexemes.ends_line(end) && !ends_item(end) {
        end = match lexemes.body_part(end) {
            Some(part) => part.end,
            None if lexemes.interrupts_points(end) => return None,
            // A bracket that says more stays with the piece.
            None if !is_points(lexemes.slice(end, lexemes.step(end))) => break,
            None => lexemes.step(end),
        };
    }
    Some(PieceWithCover { name_end, end })
}
