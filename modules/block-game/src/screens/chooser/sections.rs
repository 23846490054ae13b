//! The chooser's tabs, and which of them is open.

use blocks::catalog;
use flipstack_host::draw::Rect;
use flipstack_host::ui::{Command, Theme};
use jiff::civil::Date;

use super::calendar::Calendar;
use super::layout::Layout;
use super::own::OwnSection;
use super::packs::PackSection;
use super::section::Section;
use super::stairs::Stairs;
use crate::records::Records;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tab {
    Pack(usize),
    Own,
    Calendar,
    Ladder,
}

pub struct Sections {
    pub open: Tab,
    pub own: OwnSection,
    packs: Vec<PackSection>,
    calendar: Calendar,
    stairs: Stairs,
    /// A newcomer is spared the last two tabs until a level is packed, or their keys are pressed.
    shows_all: bool,
}

impl Sections {
    /// Open at the first pack that has a level with no star.
    pub fn new(records: &Records, today: Date) -> Self {
        let packs = catalog::sets().iter().map(|pack| PackSection::new(pack, records));
        let packs: Vec<_> = packs.collect();
        Self {
            open: Tab::Pack(packs.iter().position(|pack| !pack.is_done(records)).unwrap_or(0)),
            own: OwnSection::default(),
            packs,
            calendar: Calendar::new(today),
            stairs: Stairs::default(),
            shows_all: false,
        }
    }

    /// The prompt, while no level is pointed at.
    pub fn advice(&self, has_pad: bool) -> &'static str {
        self.current().advice().unwrap_or(if self.shows_all {
            "Choose a level, or press D for the level of the day."
        } else if has_pad {
            // The D becomes the button that lists the commands.
            "Choose a level, or press D for the level of the day, past days or the ladder."
        } else {
            "Choose a level, or press D for the level of the day, 5 for past days or 6 for the ladder."
        })
    }

    pub fn reveal_tabs(&mut self, records: &Records) {
        self.shows_all |= !records.levels.is_empty() || is_advanced(self.open);
    }

    pub fn current(&self) -> &dyn Section {
        self.get(self.open)
    }

    pub fn current_mut(&mut self) -> &mut dyn Section {
        match self.open {
            Tab::Pack(index) => &mut self.packs[index],
            Tab::Own => &mut self.own,
            Tab::Calendar => &mut self.calendar,
            Tab::Ladder => &mut self.stairs,
        }
    }

    pub fn commands(&self, layout: &Layout) -> Vec<Command<Tab>> {
        let (mut row, gap) = (layout.tabs, layout.page.room.gap() / 2.0);
        let tabs =
            (0..self.packs.len()).map(Tab::Pack).chain([Tab::Own, Tab::Calendar, Tab::Ladder]);
        // Each gets what its title needs and an equal share of the rest, so all have one size of type.
        let shown = tabs.clone().filter(|&tab| self.shows_all || !is_advanced(tab));
        let widths: Vec<f32> =
            shown.map(|tab| Theme::LIGHT.body().bold().width(self.get(tab).title())).collect();
        let spare = (row.width + gap - widths.iter().sum::<f32>()) / widths.len() as f32;
        let mut places = widths
            .into_iter()
            .map(|width| Rect { width: width + spare - gap, ..row.cut_left(width + spare) });
        let command = |(tab, digit): (Tab, char)| {
            let help = match tab {
                Tab::Pack(_) | Tab::Own => "Choose a pack, or your own levels",
                Tab::Calendar => "Play an earlier day's level",
                Tab::Ladder => "Climb the endless ladder",
            };
            let choice = Command::new(tab, self.get(tab).title()).choice(tab == self.open);
            choice.key(digit).help(help).at(places.next())
        };
        tabs.zip('1'..).map(command).collect()
    }

    fn get(&self, tab: Tab) -> &dyn Section {
        match tab {
            Tab::Pack(index) => &self.packs[index],
            Tab::Own => &self.own,
            Tab::Calendar => &self.calendar,
            Tab::Ladder => &self.stairs,
        }
    }
}

fn is_advanced(tab: Tab) -> bool {
    matches!(tab, Tab::Calendar | Tab::Ladder)
}
