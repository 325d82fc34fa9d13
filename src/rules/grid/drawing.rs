//! A grid drawn as text: as people paste it, and as it is stored.

use super::{BadGrid, Grid, Terrain};

type Row = Vec<char>;

impl Terrain {
    pub fn symbol(self) -> char {
        match self {
            Self::Open => '.',
            Self::Wall => '#',
            Self::Obstacle => 'o',
        }
    }

    fn of_symbol(symbol: char) -> Option<Self> {
        [
            (Self::Open, " ._·•□▫◻◽⬜🟩🟨"),
            (Self::Wall, "#█▓■▪◼◾⬛🧱"),
            (Self::Obstacle, "oO0xX×*~○●🟫🟧🟥🟦🟪🌲🌳🪨📦❌⭕"),
        ]
        .into_iter()
        .find_map(|(terrain, symbols)| symbols.contains(symbol).then_some(terrain))
    }
}

impl Grid {
    /// Reads a drawing: `#` is wall, `.` floor and `o` an obstacle, as are their likes among emoji.
    /// Fails on any other character, on rows that can't be told apart, or if it is empty or too
    /// large.
    ///
    /// Rows end at a line break or a `/`; with neither, at a space. Short rows end in floor.
    pub fn read(text: &str) -> Result<Self, BadGrid> {
        let text = tidied(text);
        let text = text.trim_matches('\n');
        let rows = if text.contains('/') {
            text.split(['/', '\n']).map(str::trim).collect()
        } else if text.trim().contains('\n') {
            text.lines().map(str::trim_end).collect()
        } else {
            rows_of_one_line(text.trim())?
        };
        let rows = rows.into_iter().filter(|row| !row.is_empty());
        Self::of_rows(&unspaced(unindented(rows.map(|row| row.chars().collect()).collect())))
    }

    fn of_rows(rows: &[Row]) -> Result<Self, BadGrid> {
        let side = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
        let width = rows.iter().map(Vec::len).max().ok_or(BadGrid::Empty)?;
        let mut grid = Self::new(side(width), side(rows.len()))?;
        for (row, symbols) in rows.iter().enumerate() {
            for (column, &character) in symbols.iter().enumerate() {
                let unknown = BadGrid::Character { character, row: row + 1, column: column + 1 };
                grid.ground[row * width + column] = Terrain::of_symbol(character).ok_or(unknown)?;
            }
        }
        Ok(grid)
    }
}

/// Undoes what chats, phones and editors do to text.
fn tidied(text: &str) -> String {
    let text = match text.trim().strip_prefix("```") {
        Some(fenced) => {
            let tag = fenced.split(char::is_whitespace).next().unwrap_or_default();
            let is_tag = tag.chars().all(|letter| letter.is_ascii_alphabetic())
                && tag.chars().any(|letter| Terrain::of_symbol(letter).is_none());
            if is_tag { &fenced[tag.len()..] } else { fenced }
        }
        None => text,
    };
    let text = text.replace('…', "...").replace("\\n", "\n");
    text.chars()
        .filter_map(|character| match character {
            '`' | '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' => None,
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
            space if space.is_whitespace() => Some(' '),
            symbol => Some(symbol),
        })
        .collect()
}

/// Splits a drawing on one line into rows, or fails if they can't be told apart. A Discord option
/// turns line breaks into spaces, which may also stand between squares.
fn rows_of_one_line(line: &str) -> Result<Vec<&str>, BadGrid> {
    let words: Vec<_> = line.split_whitespace().collect();
    let lone = words.iter().filter(|word| word.chars().count() == 1).count();
    let has_gaps = line.contains("  ");
    let has_a_long_row = lone < words.len();
    let each_word_is_a_row = lone == 0 || words.len() == 1 || (has_a_long_row && !has_gaps);
    if each_word_is_a_row {
        return Ok(words);
    }
    let rows: Vec<_> = line.split("  ").map(str::trim).filter(|row| !row.is_empty()).collect();
    let are_even = rows.iter().all(|row| row.chars().count() == rows[0].chars().count());
    if has_gaps && are_even && lone == words.len() { Ok(rows) } else { Err(BadGrid::RowsUnclear) }
}

/// Removes indentation. Rows that make a rectangle lose all of it; others lose what they share, and
/// keep their shape.
fn unindented(rows: Vec<Row>) -> Vec<Row> {
    let indent = |row: &Row| row.iter().take_while(|&&symbol| symbol == ' ').count();
    let is_rectangle =
        rows.iter().all(|row| row.len() - indent(row) == rows[0].len() - indent(&rows[0]));
    let shared = rows.iter().map(indent).min().unwrap_or(0);
    // Without marks for the floor, a leading space is floor.
    let is_margin = is_rectangle && marks_floor(&rows);
    rows.iter().map(|row| row[if is_margin { indent(row) } else { shared }..].to_vec()).collect()
}

/// Drops the spaces that only part squares. Those that remain are floor.
fn unspaced(rows: Vec<Row>) -> Vec<Row> {
    if marks_floor(&rows)
        && rows.iter().flat_map(|row| row.windows(2)).all(|pair| pair.contains(&' '))
    {
        rows.into_iter()
            .map(|row| row.into_iter().filter(|&symbol| symbol != ' ').collect())
            .collect()
    } else if rows.iter().flat_map(|row| row.iter().skip(1).step_by(2)).all(|&gap| gap == ' ') {
        rows.into_iter().map(|row| row.into_iter().step_by(2).collect()).collect()
    } else {
        rows
    }
}

/// Says whether the drawing shows floor with a symbol, and not only with spaces.
fn marks_floor(rows: &[Row]) -> bool {
    let is_floor =
        |&symbol: &char| symbol != ' ' && Terrain::of_symbol(symbol) == Some(Terrain::Open);
    rows.iter().flatten().any(is_floor)
}

impl From<Grid> for Vec<String> {
    fn from(grid: Grid) -> Self {
        let rows = grid.ground.chunks(grid.width as usize);
        rows.map(|row| row.iter().map(|terrain| terrain.symbol()).collect()).collect()
    }
}

impl TryFrom<Vec<String>> for Grid {
    type Error = BadGrid;

    fn try_from(rows: Vec<String>) -> Result<Self, BadGrid> {
        Self::of_rows(&rows.iter().map(|row| row.chars().collect()).collect::<Vec<_>>())
    }
}

#[cfg(test)]
mod tests {
    use super::{super::test_support::drawn, *};

    #[test]
    fn a_room_reads_the_same_however_it_is_typed() {
        for text in [
            "#####\n#.o..\n#...#",
            "\u{feff}#####\r\n#.X\r\n#…#\r\n",
            "```text\n  #####\n  #.o..\n  #...#\n```",
            "```txt ##### #.o.. #...# ```",
            "#####\n    #.o..\n    #...#",
            "`#####/#.o../#...#`",
            "# # # # # / # . o . . / # . . . #",
            "# # # # #  # . o . .  # . . . #",
            "#\t#\t#\t#\t#\r#\t.\to\t.\t.\r#\t.\t.\t.\t#",
            "#####\n# o\n#   #",
            "# # # # #\n#   o\n#       #",
            "⬛\u{fe0f}⬛⬛⬛⬛ ⬛⬜🌲⬜⬜ ⬛⬜⬜⬜⬛",
        ] {
            assert_eq!(drawn(&Grid::read(text).unwrap(), &[]), "##### #.o.. #...#", "{text}");
        }
    }

    #[test]
    fn an_uneven_outline_keeps_its_shape() {
        assert_eq!(drawn(&Grid::read("  ###\n###.#").unwrap(), &[]), "..### ###.#");
    }

    #[test]
    fn a_bad_drawing_is_refused_with_its_cause() {
        let unknown = BadGrid::Character { character: '?', row: 2, column: 3 };
        assert_eq!(Grid::read("# # #\n# . ?"), Err(unknown));
        assert_eq!(Grid::read("``` ```"), Err(BadGrid::Empty));
        assert_eq!(Grid::read("# # # # . #"), Err(BadGrid::RowsUnclear));
        assert_eq!(Grid::read("##### #   # #####"), Err(BadGrid::RowsUnclear));
        assert_eq!(
            Grid::read(&".".repeat(61)),
            Err(BadGrid::Size { width: 61, height: 1, most: 60 })
        );
    }

    #[test]
    fn a_grid_is_stored_as_rows_and_checked_when_loaded() {
        let grid = Grid::read("#. .o").unwrap();
        let stored = r##"["#.",".o"]"##;
        assert_eq!(serde_json::to_string(&grid).unwrap(), stored);
        assert_eq!(serde_json::from_str::<Grid>(stored).unwrap(), grid);
        for bad in ["[]", r#"[""]"#, r#"["?"]"#] {
            assert!(serde_json::from_str::<Grid>(bad).is_err(), "{bad}");
        }
    }
}
