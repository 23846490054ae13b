//! What can be done in the editor, and where each control is.

use block_ui::art::BOX_THEME;
use block_ui::own_levels::LONGEST_TITLE;
use blocks::Rgb;
use flipstack_host::draw::{Point, Rect};
use flipstack_host::input::{Key, PadButton};
use flipstack_host::module::Context;
use flipstack_host::ui::{Command, GAP, Trigger, spread};

use super::bench::Tool;
use super::easel::Easel;
use super::keys::Tweak;
use super::sketch::Grid;
use crate::screens::frame::{Frame, label_value_button, stack};
use crate::screens::tabs::{self, Tab};

const TOOLS: &str = "Tools";
const BLOCK: &str = "The selected block";
const KEYBOARD: &str = "With the keyboard alone";
const LEVEL: &str = "The level";

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// The box, as a stop for the keyboard's focus.
    Focus,
    Tool(Tool),
    Add,
    Tweak(Tweak),
    Delete,
    Select(Point),
    /// Onwards or back through the blocks.
    SelectNext(isize),
    Aim(Point),
    Cut,
    Cancel,
    /// A place among the grids on offer.
    Grid(i32),
    NextGrid,
    FitToGrid,
    NextPalette,
    TypeColor(String),
    Rename(String),
    Pack,
    Undo,
    Redo,
    Rectangle,
    Open,
    Paste(String),
    Copy,
    Save,
    Test,
    Tab(Tab),
}

pub struct Layout {
    pub frame: Frame,
    pub title_label: Rect,
    pub swatches: Vec<(Rgb, Rect)>,
    /// In an empty box: the words, and the button under them.
    pub welcome: [Rect; 2],
    tools: Rect,
    grid: Rect,
    colors: Rect,
    blocks: [Rect; 2],
    history: Rect,
    actions: [Rect; 2],
}

/// What the table depends on, besides the sketch.
pub struct Situation<'a> {
    pub tool: Tool,
    pub is_dragging: bool,
    pub grids: &'a [Grid],
    pub color_text: String,
}

impl Layout {
    pub fn new(easel: &Easel, context: &Context) -> Self {
        let frame = Frame::new(context);
        let (height, gap) = (frame.control_height, frame.page.room.length(4.0, GAP));
        let pair = 2.0 * height + gap;
        let [tools, grid, colors, blocks, history, actions] =
            stack(frame.controls, [height, 40.0, pair, pair, height, pair]);
        let halves = |mut area: Rect| [area.cut_top(height), area.cut_bottom(height)];
        let [swatches, colors] = halves(colors);
        let palette = easel.palette.colors();
        let swatches = palette.iter().copied().zip(swatches.columns(palette.len(), 0.0)).collect();
        let mut middle = frame.world.square().centered(260.0, 48.0 + height);
        let welcome = [middle.cut_top(40.0), middle.cut_bottom(height).centered(192.0, height)];
        let [title_label, ..] = label_value_button(frame.code);
        let (blocks, actions) = (halves(blocks), halves(actions));
        Self {
            frame,
            title_label,
            swatches,
            welcome,
            tools,
            grid,
            colors,
            blocks,
            history,
            actions,
        }
    }

    pub fn commands(&self, easel: &Easel, situation: Situation) -> Vec<Command<Action>> {
        let Situation { tool, is_dragging, grids, color_text } = situation;
        let mut commands =
            vec![Command::area(Action::Focus).at(self.frame.world.square().inset(-4.0))];
        let is_bare = easel.sketch().blocks().is_empty() && !is_dragging;
        let rectangle = Command::new(Action::Rectangle, "Cut up a rectangle").key('r');
        let rectangle = rectangle.help("Start again from one rectangle, to cut into a perfect fit");
        let rectangle = rectangle.themed(BOX_THEME, 1.0).under(TOOLS);
        commands.push(rectangle.at(is_bare.then_some(self.welcome[1])));

        let tools = [
            (Tool::Draw, "Draw", 'd', "Draw, move and resize blocks"),
            (Tool::Cut, "Cut", 'x', "Cut blocks in two"),
        ];
        let tools = tools.map(|(choice, label, key, help)| {
            Command::new(Action::Tool(choice), label)
                .choice(choice == tool)
                .key(key)
                .help(help)
                .under(TOOLS)
        });
        commands.extend(spread(self.tools.columns(2, GAP / 2.0), tools));
        commands.extend(self.grid_commands(easel, grids));
        commands.extend(self.color_commands(easel, &color_text));
        commands.extend(self.block_commands(easel, is_dragging));
        commands.extend(arrows(easel, tool));
        commands.extend(self.level_commands(easel));
        commands.extend(
            tabs::commands(Tab::Editor, self.frame.page, Action::Tab).map(|tab| tab.under(LEVEL)),
        );
        commands
    }

    fn grid_commands(&self, easel: &Easel, grids: &[Grid]) -> [Command<Action>; 3] {
        let grid = easel.sketch().grid();
        let reading = grid.unit().map_or("Off".into(), |unit| format!("{0} × {0}", unit.across()));
        let stop = grids.partition_point(|&coarser| coarser < grid) as i32;
        [
            Command::slider(Action::Grid, "Grid", reading, stop, 0..=grids.len() as i32 - 1)
                .at(self.grid),
            Command::new(Action::NextGrid, "A finer grid, and after the finest none").key('g'),
            Command::new(Action::FitToGrid, "Move every edge onto the grid").key('f'),
        ]
        .map(|command| command.under(TOOLS))
    }

    fn color_commands(&self, easel: &Easel, color_text: &str) -> Vec<Command<Action>> {
        let has_selection = easel.selected.is_some();
        let swatch = |&(color, rect): &(Rgb, Rect)| {
            let swatch = Command::area(Action::Tweak(Tweak::Paint(color)));
            swatch.at(rect).pointer_only().enabled(has_selection)
        };
        let palette = Command::new(Action::NextPalette, easel.palette.title()).key('l');
        let controls = [
            palette.help("Paint the whole level in the next palette").under(LEVEL),
            Command::field(Action::TypeColor, "#rrggbb", color_text, 7).enabled(has_selection),
        ];
        self.swatches
            .iter()
            .map(swatch)
            .chain(spread(self.colors.columns(2, GAP), controls))
            .collect()
    }

    fn block_commands(&self, easel: &Easel, is_dragging: bool) -> Vec<Command<Action>> {
        let on_block = |action, label| {
            Command::new(action, label).enabled(easel.selected.is_some()).under(BLOCK)
        };
        let buttons = [
            Command::new(Action::Add, "Add")
                .key('a')
                .help("Add a block")
                .under(TOOLS)
                .button(PadButton::Y, "Add"),
            on_block(Action::Tweak(Tweak::Duplicate), "Duplicate")
                .key('u')
                .key(Key::Char('d').ctrl()),
            on_block(Action::Tweak(Tweak::Turn), "Turn")
                .key(Key::Space)
                .button(PadButton::X, "Turn"),
            on_block(Action::Delete, "Delete").key(Key::Delete).key(Key::Backspace),
        ];
        let places = self.blocks.into_iter().flat_map(|row| row.columns(2, GAP));
        let in_drag = |action, help| Command::new(action, help).enabled(is_dragging).under(BLOCK);
        let keys = [
            on_block(Action::Tweak(Tweak::NextColor), "Give it the next color").key('k'),
            in_drag(Action::Tweak(Tweak::Turn), "Turn").key(Trigger::Wheel),
            in_drag(Action::Cancel, "Call off a drag").key(Key::Escape).key(Trigger::RightClick),
        ];
        // With the focus on the box, Space would otherwise press the box.
        let turn =
            on_block(Action::Tweak(Tweak::Turn), "Turn").key(Key::Space).within(Action::Focus);
        [turn].into_iter().chain(spread(places, buttons)).chain(keys).collect()
    }

    fn level_commands(&self, easel: &Easel) -> Vec<Command<Action>> {
        let (history, has_blocks) = (easel.desk().history(), !easel.sketch().blocks().is_empty());
        let [z, y, s] = ['z', 'y', 's'].map(|letter| Key::Char(letter).ctrl());
        let steps = [
            Command::new(Action::Undo, "Undo").key(z).repeating().enabled(history.can_undo()),
            Command::new(Action::Redo, "Redo")
                .key(y)
                .key(z.shift())
                .repeating()
                .enabled(history.can_redo()),
        ];
        let results = [
            Command::new(Action::Copy, "Copy code")
                .key('c')
                .help("Copy a code to send to a friend"),
            Command::new(Action::Save, "Save")
                .key('s')
                .key(s)
                .help("Save it among your own levels"),
            Command::new(Action::Test, "Test play")
                .primary(true)
                .key('t')
                .help("Play it, and come back"),
        ];
        let pack = Command::new(Action::Pack, "Pack").key('p').help("Pack the blocks to par");
        let mut upper = self.actions[0];
        let sides =
            [upper.cut_left(upper.width * 0.27), upper.cut_right(self.actions[0].width * 0.27)];
        let places = [upper.inset_by(GAP, 0.0), sides[1], self.actions[1]];
        let [_, field, button] = label_value_button(self.frame.code);
        let title = &easel.sketch().contents().title;
        let others = [
            Command::field(Action::Rename, "Untitled", title, LONGEST_TITLE).at(field),
            Command::new(Action::Open, "Open")
                .key('o')
                .help("Start from nothing, or from another level")
                .at(button),
            Command::paste(Action::Paste, "Start from a pasted code"),
        ];
        (spread(self.history.columns(2, GAP), steps))
            .chain([pack.enabled(easel.outlook().packed().is_some()).at(sides[0])])
            .chain(spread(places, results.map(|command| command.enabled(has_blocks))))
            .chain(others)
            .map(|command| command.under(LEVEL))
            .collect()
    }
}

fn arrows(easel: &Easel, tool: Tool) -> Vec<Command<Action>> {
    const ARROWS: &str = "Move the selected block, or the line of the cut";
    let (has_blocks, has_selection) =
        (!easel.sketch().blocks().is_empty(), easel.selected.is_some());
    let mut commands = Vec::new();
    for (key, way) in Key::ARROWS.into_iter().filter_map(|key| Some((key, key.direction()?))) {
        let plain = match tool {
            _ if !has_selection => Action::Select(way),
            Tool::Draw => Action::Tweak(Tweak::Nudge(way)),
            Tool::Cut => Action::Aim(way),
        };
        commands.extend([
            Command::new(plain, ARROWS).key(key),
            Command::new(Action::Tweak(Tweak::Stretch(way)), "Resize it").key(key.plain().shift()),
            Command::new(Action::Select(way), "Select the next block that way").key(key.ctrl()),
        ]);
    }
    commands.extend([(Key::PageUp, -1), (Key::PageDown, 1)].map(|(key, step)| {
        let next =
            Command::new(Action::SelectNext(step), "Go through all the blocks in turn").key(key);
        if step == 1 && tool == Tool::Draw { next.button(PadButton::A, "Next block") } else { next }
    }));
    let cut = Command::new(Action::Cut, "Cut along the dashed line")
        .key(Key::Enter)
        .button(PadButton::A, "Cut");
    (commands.into_iter().map(|command| command.repeating().enabled(has_blocks)))
        .chain([cut.enabled(tool == Tool::Cut && has_blocks)])
        .map(|command| command.within(Action::Focus).under(KEYBOARD))
        .collect()
}
