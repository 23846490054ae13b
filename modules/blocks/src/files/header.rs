//! Finds the line that names a table's columns, and lines the rows below it up with those names.

use super::color_literals::Literal;
use super::error::{Expected, Fault, Result, excerpt};
use super::row::{Row, has_digit, is_blank, is_number, starts_with_digit, words};
use super::text::{MAX_TITLES, Rows, Text, without_comment, without_repeats};

/// What a header may call one column: in lower case, and without spaces, dots, `_` or `-`.
pub type Names = &'static [&'static str];

/// Columns of free text, whose cells may be several words.
const TEXT_COLUMNS: Names =
    &["name", "names", "part", "item", "label", "title", "note", "notes", "comment", "description"];

/// Columns that only identify the rows.
const ID_COLUMNS: Names = &["", "id", "index", "s/n", "sn", "serial", "pos", "row"];

/// The spellings of each unit of length. CSV writes an inch mark twice.
const UNITS: [Names; 6] = [
    &["mm", "millimeters", "millimetres"],
    &["cm", "centimeters", "centimetres"],
    &["m", "meters", "metres"],
    &["in", "inch", "inches", "\"", "\"\""],
    &["ft", "foot", "feet", "'"],
    &["px", "pixels"],
];

const TOTALS: Names = &["total", "totals", "subtotal", "grand total", "sum"];

/// The search for a header stops at a line this long, or this far down.
const MAX_HEADER_BYTES: usize = 20_000;
const MAX_HEADER_LINE: usize = 200;

/// The usual spelling of a unit of length.
pub fn length_unit(text: &str) -> Option<&'static str> {
    let is_spelling = |spelling: &&str| spelling.eq_ignore_ascii_case(text.trim_end_matches('.'));
    UNITS.iter().find(|spellings| spellings.iter().any(is_spelling)).map(|spellings| spellings[0])
}

/// A column's name in a header.
#[derive(Debug, Clone)]
pub struct Name {
    /// As the file has it.
    pub text: String,
    /// The words of the name, in lower case and without its unit.
    words: Vec<String>,
    pub unit: Option<String>,
}

impl Name {
    /// The unit is what stands in brackets, or a last word as in `width_mm` and `Width in mm`.
    pub fn new(text: &str) -> Self {
        let lower = text.to_lowercase();
        let (name, bracketed) = lower.split_once(['(', '[']).unwrap_or((&lower, ""));
        let words = name.split(|c| is_blank(c) || "_-.,:*".contains(c));
        let mut words: Vec<String> = words.filter(|w| !w.is_empty()).map(str::to_owned).collect();
        let mut unit = unit_in(bracketed);
        while let [_, .., last] = &words[..]
            && (length_unit(last).is_some() || last == "%")
        {
            unit = unit.or(unit_in(last));
            words.pop();
        }
        Self { text: excerpt(text), words, unit }
    }

    /// Whether the whole name is one of these.
    pub fn is(&self, names: Names) -> bool {
        names.contains(&self.words.concat().as_str())
    }

    /// Whether some word of the name is one of these. That is only a reason to ask the user.
    pub fn mentions(&self, names: Names) -> bool {
        self.words.iter().any(|word| names.contains(&word.as_str()))
    }

    /// Whether the column names or numbers the rows.
    pub fn is_label(&self) -> bool {
        self.is(TEXT_COLUMNS) || self.is(ID_COLUMNS) || self.mentions(&["id", "code"])
    }
}

fn unit_in(text: &str) -> Option<String> {
    let text = text.trim_matches(|c| is_blank(c) || "()[]-:".contains(c));
    (!text.is_empty()).then(|| length_unit(text).unwrap_or(text).to_owned())
}

/// The columns that identify one kind of file's header.
pub struct Format {
    /// In the order that they have with no header.
    pub required: &'static [Names],
    pub optional: &'static [Names],
}

#[derive(Clone)]
pub struct Header<'a> {
    /// 0 for a table that has no line of names and no titles.
    pub line: usize,
    pub names: Vec<Name>,
    /// `None` where the rows are cut into words.
    pub delimiter: Option<u8>,
    pub text: Text<'a>,
}

impl<'a> Header<'a> {
    /// The first line near the top of the file that names every required column.
    pub fn find(text: Text<'a>, format: &Format) -> Option<Self> {
        let mut others = 0;
        for (content, line) in text.lines().take(MAX_HEADER_LINE) {
            if others > MAX_TITLES || content.len() > MAX_HEADER_BYTES {
                break;
            }
            let delimiters = b"\t;,|".iter().filter(|&&mark| content.contains(char::from(mark)));
            let mut delimiters = delimiters.copied().map(Some).chain([None]);
            let header = delimiters.find_map(|mark| Self::at(text, line, content, mark, format));
            if header.is_some() {
                return header;
            }
            others += usize::from(without_comment(content).contains(char::is_alphanumeric));
        }
        None
    }

    /// `None` unless the line, cut at `delimiter`, is a header. A title or a comment may mention
    /// the same names.
    fn at(
        text: Text<'a>,
        line: usize,
        content: &str,
        delimiter: Option<u8>,
        format: &Format,
    ) -> Option<Self> {
        // NumPy writes its header as a comment. In `#,Width,Height` the `#` is a column.
        let comment = content.trim_start().strip_prefix(['#', '!']);
        let comment = comment.filter(|rest| !rest.starts_with([',', ';', '\t', '|']));
        let content = comment.unwrap_or(content);
        let mut names: Vec<Name> = match delimiter {
            Some(_) => {
                let mut row =
                    Text::new(content, text.items).cut(delimiter, |line| line).next()?.ok()?;
                // Runs of tabs only line the names up.
                row.cells.retain(|cell| !cell.is_empty() || !content.trim().contains("\t\t"));
                row.cells.into_iter().map(Name::new).collect()
            }
            None => names_in_words(content, format),
        };
        names.truncate(names.iter().rposition(|name| !name.text.is_empty())? + 1);
        let mut places = Vec::new();
        for column in format.required {
            let place = |name| (0..names.len()).find(|p| names[*p].is(name) && !places.contains(p));
            places.push(column.chunks(1).find_map(place)?);
        }

        let below = text.split_at(line + 1).1.split_at(line + 1 + MAX_TITLES).0;
        let is_cut_alike = delimiter.is_some_and(|mark| {
            below.lines().any(|(line, _)| line.contains(char::from(mark)) && has_digit(line))
        });
        let first = below.rows().map_while(Result::ok).find(|row| !row.is_lone_number());
        let fits = first.is_some_and(|row| row.words().cells.len() == names.len());
        let is_optional = |name: &Name| format.optional.iter().any(|column| name.is(column));
        let is_known = |(place, name): (usize, &Name)| {
            places.contains(&place) || is_optional(name) || name.is_label()
        };
        let is_header = match comment {
            Some(_) => fits && (!places.is_sorted() || names.iter().any(is_optional)),
            None => is_cut_alike || fits || names.iter().enumerate().all(is_known),
        };
        let delimiter = delimiter.filter(|_| is_cut_alike);
        is_header.then_some(Self { line, names, delimiter, text })
    }

    /// The place of each of these columns. A name may be repeated only by a second colour model,
    /// as in `R,G,B,H,S,B`, where the blue is the one that follows the green.
    pub fn places(&self, columns: &[Names]) -> Result<Vec<usize>> {
        let mut places = Vec::<usize>::new();
        for column in columns {
            let mut found =
                Vec::from_iter((0..self.names.len()).filter(|&p| self.names[p].is(column)));
            if found.len() > 1 && column[0] == "blue" {
                found.retain(|&place| places.last().is_some_and(|green| green + 1 == place));
            }
            match found[..] {
                [place] if self.names[place].unit.as_deref() == Some("%") => {
                    return Err(Fault::Percentages.at(self.line));
                }
                [place] => places.push(place),
                _ => return Err(Fault::RepeatedColumn(column[0]).at(self.line)),
            }
        }
        Ok(places)
    }

    /// The one unit of these columns, if any of them states one.
    pub fn unit(&self, places: &[usize]) -> Result<Option<&str>> {
        let mut names = places.iter().map(|&at| &self.names[at]).filter(|name| name.unit.is_some());
        let Some(first) = names.next() else { return Ok(None) };
        match names.find(|other| other.unit != first.unit) {
            Some(other) => {
                Err(Fault::MixedUnits(first.text.clone(), other.text.clone()).at(self.line))
            }
            None => Ok(first.unit.as_deref()),
        }
    }

    /// Returns the titles and counts above the table, cut into words, and the table's rows, with a
    /// cell for each name. `read` has the places of the columns that will be read. If a row of
    /// units follows the header, they are added to the names.
    pub fn rows(&mut self, read: &[usize]) -> Result<(Vec<Row<'a>>, impl Rows<'a> + use<'a>)> {
        let (top, below) = self.text.split_at(self.line + 1);
        let mut above = top.rows().collect::<Result<Vec<_>>>()?;
        let titles = above.iter().filter(|row| !row.resembles_numbers()).cloned().collect();
        let mut rows = without_repeats(self.clone().cut(below, read.to_vec()), titles);
        above.retain(|row| row.line != self.line || row.words().is_all_numbers());
        let is_unit = |cell: &&str| {
            let is_plain = !cell.contains(char::is_alphanumeric) || *cell == "pcs";
            is_plain || cell.starts_with(['(', '[']) || length_unit(cell).is_some()
        };
        let first = loop {
            let row = rows.next().ok_or(Fault::Empty(self.text.items))??;
            let is_near = row.line < self.line + MAX_TITLES;
            if is_near && row.is_lone_number() {
                above.push(row);
            } else if is_near && row.cells.iter().all(is_unit) {
                for (name, cell) in self.names.iter_mut().zip(&row.cells) {
                    *name = Name::new(format!("{} {cell}", name.text).trim_matches([' ', '-']));
                }
            } else {
                break row;
            }
        };
        let header = self.clone();
        let rows = [Ok(first)].into_iter().chain(rows).map(move |row| header.align(row?));
        Ok((above.into_iter().map(Row::into_words).collect(), rows))
    }

    /// Cuts the rows below the header. A comment may only follow the cells that are read, or fill
    /// a line that has no values in them: `!urgent,10,4` and `# of doors,5,2` are rows.
    fn cut(self, below: Text<'a>, read: Vec<usize>) -> impl Rows<'a> {
        let (delimiter, last) = (self.delimiter, read.iter().copied().max().unwrap_or(0));
        let keep = move |line: &'a str| {
            let kept = without_comment(line);
            let is_complete = || delimiter.is_none_or(|d| kept.matches(d as char).count() >= last);
            if kept != line && !kept.trim().is_empty() && is_complete() { kept } else { line }
        };
        let has_values = move |row: Row| match read[..] {
            // A palette's column of hex colours may begin with `#`.
            [place] => Literal::parse(row.cells[place], 0).is_some(),
            _ => (read.iter().take(2).chain(read.iter().filter(|&&place| place == 0)))
                .all(|&place| starts_with_digit(row.cells[place].trim_start_matches('.'))),
        };
        let is_comment = move |row: &Row<'a>| {
            without_comment(row.text).chars().all(is_blank)
                && !self.align(row.clone()).is_ok_and(&has_values)
        };
        (below.cut(delimiter.or_else(|| below.delimiter()), keep))
            .map(move |row| if delimiter.is_none() { row.map(Row::into_words) } else { row })
            .filter(move |row| !row.as_ref().is_ok_and(&is_comment))
    }

    /// Gives a row one cell for each name.
    fn align(&self, mut row: Row<'a>) -> Result<Row<'a>> {
        let columns = self.names.len();
        let is_total = |cell: &str| TOTALS.iter().any(|total| total.eq_ignore_ascii_case(cell));
        if row.cells.iter().any(|cell| is_total(cell.trim_end_matches(':'))) {
            return Err(Fault::TotalRow.at(row.line));
        } else if row.cells.len() == 1 && !has_digit(row.text) {
            return Err(row.not_data(Expected::TableRow));
        }
        while row.cells.len() > columns && row.cells.last().is_some_and(|cell| cell.is_empty()) {
            row.cells.pop();
        }
        // Runs of tabs may only line the columns up.
        if self.delimiter == Some(b'\t') {
            row.drop_spacers(columns);
        }

        // A name may hold the delimiter unquoted, but a number may not: `2,5` would shift the rest.
        let found = row.cells.len();
        if found == columns {
            return Ok(row);
        }
        let name = self.names.iter().position(|name| name.mentions(TEXT_COLUMNS));
        let is_delimited = self.delimiter.is_some();
        match (name, found.checked_sub(columns)) {
            (Some(name), Some(spare))
                if !is_delimited
                    || !row.cells[name..=name + spare].iter().any(|c| is_number(c)) =>
            {
                row.cells.drain(name + 1..=name + spare);
            }
            // Between spaces nothing shows which cell is missing, unless it is a closing note.
            (_, None) if is_delimited || name == Some(found) => row.cells.resize(columns, ""),
            _ => return Err(Fault::UnlikeHeader { columns, found }.at(row.line)),
        }
        Ok(row)
    }
}

/// The names in a header that is cut at spaces, such as `part name width (mm) x height (mm)`.
fn names_in_words(line: &str, format: &Format) -> Vec<Name> {
    let is_column = |word: &str| format.required.iter().any(|column| Name::new(word).is(column));
    let mut names = Vec::<String>::new();
    for word in words(line) {
        let lower = word.to_lowercase();
        let is_unit = word.starts_with(['(', '[']) || length_unit(word).is_some();
        let continues = |name: &str| {
            let joined = Name::new(&format!("{name} {word}"));
            is_unit
                || lower == "name" && ["part", "color", "colour"].contains(&&*name.to_lowercase())
                || format.required.iter().any(|c| joined.is(c))
        };
        match names.last_mut() {
            Some(name) if continues(name) => *name += &format!(" {word}"),
            _ if ["x", "by", "and"].contains(&lower.as_str()) && !is_column(word) => {}
            _ => names.push(word.to_owned()),
        }
    }
    names.iter().map(|name| Name::new(name)).collect()
}
