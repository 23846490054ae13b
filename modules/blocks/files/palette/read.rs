//! Finds the layout that explains a colour file.

use std::cmp::Reverse;
use std::path::Path;

use super::css;
use super::layout::{ColorFile, PaletteLayout};
use super::signature::Signature;
use super::swatches::{LayoutTrial, Swatches};
use crate::modules::blocks::files::text::{self, Text};
use crate::modules::blocks::files::{Fault, LoadError, Malformed, level};

pub fn read_colors(path: &Path) -> Result<ColorFile, LoadError> {
    read_colors_as(path, None)
}

/// A `layout` overrules what the file shows.
pub fn read_colors_as(path: &Path, layout: Option<PaletteLayout>) -> Result<ColorFile, LoadError> {
    text::load(path, |bytes| parse_colors_as(bytes, layout))
}

pub fn parse_colors(bytes: &[u8]) -> Result<ColorFile, Malformed> {
    parse_colors_as(bytes, None)
}

pub fn parse_colors_as(
    bytes: &[u8],
    chosen: Option<PaletteLayout>,
) -> Result<ColorFile, Malformed> {
    let text = Text::decode(bytes)?;
    let signature = Signature::of(&text);
    let layout = match chosen.or(signature.map(Signature::layout)) {
        Some(PaletteLayout::Css) => return css::read(&text),
        Some(layout) => layout,
        None => return read_as_shown(&text),
    };
    let named = if layout.is_hex() { Swatches::named_hex(&text)? } else { None };
    let swatches =
        named.map_or_else(|| Swatches::unnamed(&text, layout.is_hex(), signature), Ok)?;
    swatches.read(layout).result
}

fn read_as_shown(text: &Text) -> Result<ColorFile, Malformed> {
    if level::by_name(text, |_, _| ()).is_ok_and(|blocks| blocks.is_some()) {
        return Err(Fault::LevelForColors.into());
    } else if let Some(named) = Swatches::named_components(text)? {
        return named.read(PaletteLayout::RgbName).result;
    } else if let Some(named) = Swatches::named_hex(text)? {
        return choose(trials(Ok(named))).map(|(_, file)| file);
    }
    let mut all = trials(Swatches::unnamed(text, false, None));
    let as_hex = Swatches::unnamed(text, true, None);
    let lone_hex = as_hex.as_ref().ok().and_then(Swatches::first_lone_hex);
    let place = if as_hex.as_ref().is_ok_and(Swatches::begins_like_hex) { 0 } else { all.len() };
    all.splice(place..place, trials(as_hex));
    let (layout, mut file) = choose(all)?;
    file.warnings.extend(lone_hex.filter(|_| !layout.is_hex()));
    Ok(file)
}

/// The rows in every layout that they may have.
fn trials(swatches: Result<Swatches, Malformed>) -> Vec<LayoutTrial> {
    let all = swatches.and_then(|swatches| {
        Ok(swatches.layouts()?.into_iter().map(|layout| swatches.read(layout)).collect())
    });
    let refused =
        |fault| LayoutTrial { layout: PaletteLayout::NameRgb, valid_rows: 0, result: Err(fault) };
    all.unwrap_or_else(|fault| vec![refused(fault)])
}

/// The one result of the layouts that explain every row.
fn choose(trials: Vec<LayoutTrial>) -> Result<(PaletteLayout, ColorFile), Malformed> {
    // One that passes over a row as a title or a comment loses to one that reads it.
    let most = trials.iter().filter(|one| one.result.is_ok()).map(|one| one.valid_rows).max();
    let mut valid = trials
        .iter()
        .filter(|one| Some(one.valid_rows) == most)
        .filter_map(|one| Some((one.layout, one.result.as_ref().ok()?)));
    if let Some((layout, file)) = valid.next() {
        return match valid.find(|(_, rival)| rival.colors != file.colors) {
            Some((rival, _)) => Err(Fault::two_layouts(layout, rival).into()),
            None => Ok((layout, file.clone())),
        };
    }
    // The fault is told in the terms of the first layout that explains the most rows.
    let empty = Malformed::from(Fault::Empty("colors"));
    let faults = trials.into_iter().filter_map(|one| Some((one.valid_rows, one.result.err()?)));
    let nearest =
        faults.filter(|(_, fault)| *fault != empty).min_by_key(|&(rows, _)| Reverse(rows));
    Err(nearest.map_or(empty, |(_, fault)| fault))
}
