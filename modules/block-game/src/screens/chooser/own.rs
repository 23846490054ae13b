//! My levels: the player's files, and what is done to them.

use std::io;

use block_ui::own_levels::{self, Deleted, OwnLevel};
use blocks::catalog::OWN_LEVELS;
use blocks::{Blocks, LevelId};
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::input::Key;
use flipstack_host::module::Context;
use flipstack_host::store::Store;
use flipstack_host::ui::Command;

use super::layout::{Layout, PAGE};
use super::section::{Section, SectionView};
use super::tile::{Source, TileLayout};
use crate::records::Records;
use crate::screens::details::FileChange;
use crate::unfinished::Unfinished;

#[derive(Default)]
pub struct OwnSection {
    files: Vec<OwnLevel>,
    page: usize,
    /// The latest last.
    deleted: Vec<Deleted>,
}

/// A tile is named by its index on the page.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum OwnAction {
    More(usize),
    Delete(usize),
    Restore,
    ShowFolder,
}

/// What came of a change: words for the player, and the level to point out.
pub struct Report {
    pub words: String,
    pub level: Option<OwnLevel>,
}

impl OwnSection {
    pub fn on_page(&self) -> &[OwnLevel] {
        self.files.chunks(PAGE).nth(self.page).unwrap_or_default()
    }

    /// Turns to the page that `level` is on, and returns its index there.
    pub fn reveal(&mut self, level: &OwnLevel) -> Option<usize> {
        let index = self.files.iter().position(|file| file == level)?;
        self.page = index / PAGE;
        Some(index % PAGE)
    }

    /// Those for the bar above the tiles.
    pub fn buttons(&self) -> Vec<Command<OwnAction>> {
        let undo = Command::new(OwnAction::Restore, "Undo").key(Key::Char('z').ctrl());
        let undo = (!self.deleted.is_empty()).then(|| undo.help("Bring a deleted level back"));
        let folder = Command::new(OwnAction::ShowFolder, "Show folder").key('f').quiet();
        undo.into_iter().chain([folder]).collect()
    }

    /// A button on each tile, and the keys for the one with the focus.
    pub fn commands(&self, layout: &Layout, focused: Option<usize>) -> Vec<Command<OwnAction>> {
        let help = "Rename, edit, share or duplicate the chosen level";
        let button = |(index, tile)| {
            Command::new(OwnAction::More(index), "•••").quiet().pointer_only().at(split(tile).1)
        };
        let tiles = layout.tiles().into_iter().take(self.on_page().len());
        let (index, is_chosen) = (focused.unwrap_or(0), focused.is_some());
        let keys = [
            Command::new(OwnAction::More(index), help).key('m'),
            Command::new(OwnAction::Delete(index), "Delete the chosen level").key(Key::Delete),
        ];
        tiles.enumerate().map(button).chain(keys.map(|key| key.enabled(is_chosen))).collect()
    }

    pub fn change(
        &mut self,
        file: &OwnLevel,
        change: FileChange,
        context: &Context,
    ) -> io::Result<Report> {
        let (words, level) = match change {
            FileChange::Rename(title) => {
                let renamed = rename(file, &title, context.store())?;
                (format!("It is now called {}.", renamed.title()), Some(renamed))
            }
            FileChange::Duplicate => {
                let copy = file.duplicate()?;
                (format!("The copy is called {}.", copy.title()), Some(copy))
            }
            FileChange::Delete => {
                self.deleted.push(file.delete()?);
                (format!("Deleted {}. Undo brings it back.", file.title()), None)
            }
        };
        Ok(Report { words, level })
    }

    /// Undoes the last deletion. One that fails is dropped, so that it does not hide earlier ones.
    pub fn restore(&mut self) -> io::Result<Report> {
        let level = self.deleted.pop().ok_or(io::ErrorKind::NotFound)?.restore()?;
        Ok(Report { words: format!("{} is back.", level.title()), level: Some(level) })
    }

    fn pages(&self) -> usize {
        self.files.len().div_ceil(PAGE).max(1)
    }
}

/// Renames the file, and the level in the records and under Continue with it.
fn rename(file: &OwnLevel, title: &str, store: &Store) -> io::Result<OwnLevel> {
    let transaction = store.transaction();
    let renamed = file.rename(title, store)?;
    if let Ok(blocks) = Blocks::load(file.path()) {
        let id = LevelId::of(&blocks);
        Unfinished::retitle(id, file.title(), renamed.title(), store);
        Records::load(store).retitle(id, file.title(), renamed.title(), store);
    }
    drop(transaction);
    // My levels is read from the disk.
    store.flush();
    match store.failure() {
        Some(reason) if !renamed.path().exists() => Err(io::Error::other(reason)),
        _ => Ok(renamed),
    }
}

pub fn show_folder(context: &mut Context) -> io::Result<Report> {
    let folder = context.store().create_folder(OWN_LEVELS)?;
    let words = format!("Your levels are in {}", folder.display());
    context.show_folder(folder);
    Ok(Report { words, level: None })
}

/// A tile's parts, with its button beside the stars.
fn split(tile: Rect) -> (TileLayout, Rect) {
    let mut parts = TileLayout::new(tile);
    let button = parts.marks.cut_right((1.5 * parts.marks.height).max(32.0) - 6.0);
    (parts, Rect { width: button.width + 6.0, ..button.inset_by(0.0, -3.0) })
}

impl Section for OwnSection {
    fn title(&self) -> &str {
        "My levels"
    }

    fn refresh(&mut self, context: &Context) {
        self.files = own_levels::list(context.store());
        self.page = self.page.min(self.pages() - 1);
    }

    fn sources(&self) -> Vec<Source> {
        self.on_page().iter().cloned().map(Source::File).collect()
    }

    fn caption(&self, _: &Records) -> String {
        match self.pages() {
            1 => "Your own levels, newest first".into(),
            pages => format!("Page {} of {pages}", self.page + 1),
        }
    }

    fn advice(&self) -> Option<&'static str> {
        let advice = "Choose a level, or its ••• to rename, edit, share, duplicate or delete it.";
        (!self.files.is_empty()).then_some(advice)
    }

    fn turns(&self) -> Option<[(&'static str, bool); 2]> {
        let pages = self.pages();
        (pages > 1).then_some([("Newer", self.page > 0), ("Older", self.page + 1 < pages)])
    }

    fn turn(&mut self, by: i8) {
        self.page = self.page.saturating_add_signed(by.into());
    }

    fn draw(&self, canvas: &mut Canvas, view: &SectionView) {
        if view.tiles.is_empty() {
            let words = "Levels that you make in CreateBlocks, save while you play or get from a \
                         friend appear here.";
            let style = view.theme.body().colored(view.theme.muted);
            canvas.paragraph(words, view.layout.grid.centered(400.0, 64.0), Align::Center, style);
        }
        for (tile, place) in view.tiles.iter().zip(view.layout.tiles()) {
            tile.draw_in(canvas, place, &split(place).0, view.theme);
        }
    }
}
