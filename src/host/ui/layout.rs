//! Describes a screen as rows and columns. The host works out where each part goes.

use std::cell::Cell;
use std::rc::Rc;

use super::{Command, GAP, Room, Scroll, Theme};
use crate::draw::{Align, Canvas, Color, Point, Rect, Size, TextStyle};

/// A whole screen: a title, a body, and one line that says what to do next.
#[must_use]
pub struct View<'a, A> {
    pub(super) title: String,
    pub(super) body: Layout<'a, A>,
    pub(super) prompt: Option<(String, Color)>,
    pub(super) spoken_prompt: Option<String>,
    pub(crate) menu: Vec<Command<A>>,
    pub(crate) popup: Option<Popup<'a, A>>,
}

impl<'a, A: 'static> View<'a, A> {
    /// The title stands in the header, and `body` gets [`Page::body`](super::Page::body).
    pub fn new(title: impl Into<String>, body: impl Into<Layout<'a, A>>) -> Self {
        let (prompt, spoken_prompt, menu, popup) = Default::default();
        Self { title: title.into(), body: body.into(), prompt, spoken_prompt, menu, popup }
    }

    /// The line at the bottom of the window.
    pub fn prompt(self, text: impl Into<String>, color: Color) -> Self {
        Self { prompt: Some((text.into(), color)), ..self }
    }

    /// What a screen reader announces in place of the prompt, such as the keys where that speaks
    /// of clicks. An empty text announces nothing.
    pub fn spoken_prompt(self, text: impl Into<String>) -> Self {
        Self { spoken_prompt: Some(text.into()), ..self }
    }

    /// Adds commands to the menu behind the header's More button. Their keys work while it is
    /// closed, and the host opens and closes it.
    pub fn menu(mut self, commands: impl IntoIterator<Item = Command<A>>) -> Self {
        self.menu.extend(commands);
        self
    }

    /// Shows a pop-up over the screen, if there is one. Until it is gone only its commands work,
    /// and the scene's `input` gets no key or click.
    pub fn popup(self, popup: impl Into<Option<Popup<'a, A>>>) -> Self {
        Self { popup: popup.into(), ..self }
    }

    /// Adds commands whose controls lie under the body, and others that lie on top of it.
    pub(crate) fn between(self, under: Vec<Command<A>>, over: Vec<Command<A>>) -> Self {
        Self { body: Layout::stack().keys(under).push(self.body).keys(over), ..self }
    }

    pub(crate) fn map<B: 'static>(self, wrap: fn(A) -> B) -> View<'a, B> {
        let menu = self.menu.into_iter().map(|command| command.map(wrap)).collect();
        let popup = self.popup.map(|popup| popup.map(wrap));
        let Self { title, body, prompt, spoken_prompt, .. } = self;
        View { title, body: body.map(wrap), prompt, spoken_prompt, menu, popup }
    }
}

/// Something that lies over a screen. Give it to [`View::popup`].
///
/// The scene keeps whether it is open. Esc sends the scene the action that closes it.
#[must_use]
pub struct Popup<'a, A> {
    /// Its place is the whole page.
    pub(super) layout: Layout<'a, A>,
    pub(super) dims_screen: bool,
}

impl<'a, A: 'static> Popup<'a, A> {
    /// The same pop-up for a scene whose action wraps this one's.
    pub fn map<B: 'static>(self, wrap: impl Fn(A) -> B + 'static) -> Popup<'a, B> {
        Popup { layout: self.layout.map(wrap), dims_screen: self.dims_screen }
    }
}

/// A part of a screen. `A` is the scene's type of action.
///
/// A column stacks its parts and makes each as wide as itself, and a row does the same sideways.
/// A part gets the length that it needs, unless it is added with [`fixed`](Self::fixed) or
/// [`grow`](Self::grow). Where room is short, those parts shrink together and their type gets
/// smaller. A [`Command`], a [`Text`] and an `Option` of any part can be added too.
///
/// ```
/// # use flipstack_host as flipstack;
/// use flipstack::ui::{Command, Layout};
///
/// #[derive(Clone, PartialEq)]
/// enum Action {
///     Dice(u32),
///     Start,
/// }
///
/// let form = Layout::column()
///     .heading("New match")
///     .caption("Dice each")
///     .choices(&[(4, "Four"), (5, "Five")], 5, Action::Dice)
///     .space()
///     .push(Command::new(Action::Start, "Start").primary(true))
///     .panel()
///     .at_most(400.0, 300.0);
/// ```
#[must_use]
pub struct Layout<'a, A> {
    pub(super) content: Content<'a, A>,
    /// In a box, because layouts are moved often and most have none.
    pub(super) control: Option<Box<Command<A>>>,
    pub(super) style: Style<'a>,
}

pub(super) enum Content<'a, A> {
    /// Takes no room, and no gap.
    Absent,
    Keys(Vec<Command<A>>),
    Text(Text),
    Parts(Direction, Vec<Layout<'a, A>>),
    Sized(Box<dyn FnOnce(Rect, Room) -> Layout<'a, A> + 'a>),
    Scrolling(&'a Scroll, Box<Layout<'a, A>>),
    List(List<'a, A>),
}

pub(super) struct List<'a, A> {
    pub scroll: &'a Scroll,
    pub count: usize,
    pub row_height: f32,
    pub row: Box<dyn Fn(usize) -> Layout<'a, A> + 'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Across,
    Down,
    /// Each part lies on top of the one before.
    Stacked,
}

/// How long a part is in the direction of its row or column.
#[derive(Clone, Copy)]
pub(super) enum Length {
    Needed,
    Fixed(f32),
    Share(f32),
}

pub(super) enum Background<'a> {
    Panel,
    Highlight { is_selected: bool },
    Custom(Box<Draw<'a>>),
}

type Draw<'a> = dyn Fn(&mut Canvas, Rect, bool) + 'a;

/// All that does not depend on the type of action.
pub(super) struct Style<'a> {
    pub length: Length,
    pub largest: Size,
    pub fits_width: bool,
    pub fits_height: bool,
    pub anchor: Point,
    pub gap: f32,
    pub justify: f32,
    /// None for the usual: some in a panel, and otherwise none.
    pub padding: Option<Size>,
    pub absolute: Option<Rect>,
    pub theme: Option<&'static Theme>,
    pub backgrounds: Vec<Background<'a>>,
    pub place: Option<&'a Place>,
    pub explanation: Option<String>,
    pub reading: Option<String>,
    pub is_announced: bool,
}

/// Where a part of the layout is. A scene keeps one for its board, to draw it and to follow the
/// pointer on it. The host fills it in before each call to the scene.
#[derive(Debug, Clone, Default)]
pub struct Place(pub(super) Cell<Rect>);

impl Place {
    /// In interface pixels.
    pub fn rect(&self) -> Rect {
        self.0.get()
    }
}

/// Text in a layout. It is set in smaller type if it does not fit, and then cut short.
#[must_use]
pub struct Text {
    pub(super) text: String,
    pub(super) font: Font,
    pub(super) align: Align,
    pub(super) wraps: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Font {
    Given(TextStyle),
    OfTheme(fn(&Theme, Room) -> TextStyle),
}

impl Text {
    /// One line, halfway down its place.
    pub fn line(text: impl Into<String>, style: TextStyle) -> Self {
        Self { text: text.into(), font: Font::Given(style), align: Align::Left, wraps: false }
    }

    /// Lines that wrap, from the top of their place.
    pub fn paragraph(text: impl Into<String>, style: TextStyle) -> Self {
        Self { wraps: true, ..Self::line(text, style) }
    }

    /// In the middle of its width.
    pub fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    /// At the right of its width.
    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    fn themed(text: String, wraps: bool, font: fn(&Theme, Room) -> TextStyle) -> Self {
        Self { text, font: Font::OfTheme(font), align: Align::Left, wraps }
    }
}

/// Kinds of layout.
impl<'a, A: 'static> Layout<'a, A> {
    /// Parts from the top down, [`GAP`] apart.
    pub fn column() -> Self {
        Self::of(Content::Parts(Direction::Down, Vec::new()))
    }

    /// Parts from left to right, [`GAP`] apart.
    pub fn row() -> Self {
        Self::of(Content::Parts(Direction::Across, Vec::new()))
    }

    /// Parts on top of each other, the first at the bottom. With none it is an empty area.
    pub fn stack() -> Self {
        Self::of(Content::Parts(Direction::Stacked, Vec::new()))
    }

    /// An area that `draw` fills. It needs no room, so give it some with `fixed` or `grow`.
    pub fn picture(draw: impl Fn(&mut Canvas, Rect) + 'a) -> Self {
        Self::stack().background(move |canvas, rect, _| draw(canvas, rect))
    }

    /// A part that is described once its place is known. It needs no room, as a picture does.
    pub fn sized(describe: impl FnOnce(Rect) -> Self + 'a) -> Self {
        Self::of(Content::Sized(Box::new(|rect, _| describe(rect))))
    }

    /// `content` at its whole height, moved by the wheel, by a bar and by the focus.
    pub fn scrolling(scroll: &'a Scroll, content: Self) -> Self {
        Self::of(Content::Scrolling(scroll, Box::new(content)))
    }

    /// A list that scrolls by whole rows. Only the rows in view are described, so it can be long.
    pub fn list(
        scroll: &'a Scroll,
        count: usize,
        row_height: f32,
        row: impl Fn(usize) -> Self + 'a,
    ) -> Self {
        Self::of(Content::List(List { scroll, count, row_height, row: Box::new(row) }))
    }

    pub(super) fn of(content: Content<'a, A>) -> Self {
        let style = Style {
            length: Length::Needed,
            largest: Size::new(f32::INFINITY, f32::INFINITY),
            fits_width: false,
            fits_height: false,
            anchor: Point::new(0.5, 0.5),
            gap: GAP,
            justify: 0.0,
            padding: None,
            absolute: None,
            theme: None,
            backgrounds: Vec::new(),
            place: None,
            explanation: None,
            reading: None,
            is_announced: false,
        };
        Self { content, control: None, style }
    }
}

/// Adding parts to a column, a row or a stack.
impl<'a, A: 'static> Layout<'a, A> {
    /// Adds a part, at the length that it needs.
    pub fn push(self, part: impl Into<Self>) -> Self {
        self.with_part(Length::Needed, part.into())
    }

    /// Adds a part of exactly this length.
    pub fn fixed(self, length: f32, part: impl Into<Self>) -> Self {
        self.with_part(Length::Fixed(length), part.into())
    }

    /// Adds a part that takes the room that is left. Several divide it by their shares.
    pub fn grow(self, share: f32, part: impl Into<Self>) -> Self {
        self.with_part(Length::Share(share), part.into())
    }

    /// Adds each of these, as [`push`](Self::push) does.
    pub fn extend(self, parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        parts.into_iter().fold(self, Self::push)
    }

    /// Adds parts that divide the room equally.
    pub fn equal(self, parts: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        parts.into_iter().fold(self, |layout, part| layout.grow(1.0, part))
    }

    /// Adds empty room, which moves the later parts to the far end.
    pub fn space(self) -> Self {
        self.grow(1.0, Self::stack())
    }

    /// Adds commands that take no room: those with only keys, and those with a place of their own.
    pub fn keys(self, commands: impl IntoIterator<Item = Command<A>>) -> Self {
        self.push(Self::of(Content::Keys(commands.into_iter().collect())))
    }

    /// Adds the name of a part of the screen.
    pub fn heading(self, text: impl Into<String>) -> Self {
        self.push(Text::themed(text.into(), false, |theme, room| room.text(theme.heading())))
    }

    /// Adds the name of the control that follows.
    pub fn caption(self, text: impl Into<String>) -> Self {
        self.push(Text::themed(text.into(), false, |theme, _| theme.small().bold()))
    }

    /// Adds ordinary text, which wraps.
    pub fn paragraph(self, text: impl Into<String>) -> Self {
        self.push(Text::themed(text.into(), true, |theme, _| theme.body()))
    }

    /// Adds small text, which wraps.
    pub fn note(self, text: impl Into<String>) -> Self {
        self.push(Text::themed(text.into(), true, |theme, _| theme.small()))
    }

    /// Adds a choice of one among `options`, as a row of equal buttons.
    pub fn choices<T: Copy + PartialEq>(
        self,
        options: &[(T, impl AsRef<str>)],
        selected: T,
        action: impl Fn(T) -> A,
    ) -> Self {
        let buttons = options.iter().map(|(option, label)| {
            Command::new(action(*option), label.as_ref()).choice(*option == selected)
        });
        self.push(Self::row().gap(GAP / 2.0).equal(buttons))
    }

    /// Adds a line that opens and closes `content`. The scene keeps whether it is open, and
    /// changes that on `toggle`.
    pub fn fold(self, toggle: Command<A>, is_open: bool, content: Self) -> Self {
        self.push(toggle.fold(is_open)).push(is_open.then_some(content))
    }

    fn with_part(mut self, length: Length, mut part: Self) -> Self {
        part.style.length = length;
        match &mut self.content {
            Content::Parts(_, parts) => parts.push(part),
            _ => return Self::stack().push(self).push(part),
        }
        self
    }
}

/// Size, position and look.
impl<'a, A: 'static> Layout<'a, A> {
    /// The distance between its parts.
    pub fn gap(self, gap: f32) -> Self {
        self.styled(|style| style.gap = gap)
    }

    /// Where parts go that leave room over: 0 for the start, 0.5 for the middle, 1 for the end.
    pub fn justify(self, share: f32) -> Self {
        self.styled(|style| style.justify = share)
    }

    /// Room inside its left and right edges, and inside its top and bottom.
    pub fn padding(self, sides: f32, ends: f32) -> Self {
        self.styled(|style| style.padding = Some(Size::new(sides, ends)))
    }

    /// No larger than this. Either can be `f32::INFINITY`.
    pub fn at_most(self, width: f32, height: f32) -> Self {
        self.styled(|style| style.largest = Size::new(width, height))
    }

    /// No wider than it needs.
    pub fn fit_width(self) -> Self {
        self.styled(|style| style.fits_width = true)
    }

    /// No taller than it needs.
    pub fn fit_height(self) -> Self {
        self.styled(|style| style.fits_height = true)
    }

    /// Where it lies in more room than it takes, from (0, 0) at the top left to (1, 1). The usual
    /// place is the middle.
    pub fn anchor(self, across: f32, down: f32) -> Self {
        self.styled(|style| style.anchor = Point::new(across, down))
    }

    /// Puts it at this place in the window. It then takes no room in its row or column.
    pub fn at(self, rect: Rect) -> Self {
        self.styled(|style| style.absolute = Some(rect))
    }

    /// Keeps `place` up to date with where it is.
    pub fn track(self, place: &'a Place) -> Self {
        self.styled(|style| style.place = Some(place))
    }

    /// On a raised card, with padding.
    pub fn panel(self) -> Self {
        self.styled(|style| style.backgrounds.push(Background::Panel))
    }

    /// Shaded while it is selected, and more lightly while a control in it is pointed at.
    pub fn highlight(self, is_selected: bool) -> Self {
        self.styled(|style| style.backgrounds.push(Background::Highlight { is_selected }))
    }

    /// Draws under its parts. The flag says whether a control in it is pointed at or focused.
    pub fn background(self, draw: impl Fn(&mut Canvas, Rect, bool) + 'a) -> Self {
        self.styled(|style| style.backgrounds.push(Background::Custom(Box::new(draw))))
    }

    /// Draws it in another theme, for a part that has a background of its own.
    pub fn themed(self, theme: &'static Theme) -> Self {
        self.styled(|style| style.theme = Some(theme))
    }

    /// For a term or a figure: a sentence that shows while it is pointed at or has the focus.
    pub fn explained(self, explanation: impl Into<String>) -> Self {
        self.styled(|style| style.explanation = Some(explanation.into()))
    }

    /// What a screen reader says in place of its pictures and texts.
    pub fn read_as(self, text: impl Into<String>) -> Self {
        self.styled(|style| style.reading = Some(text.into()))
    }

    /// A screen reader says each text in it when that appears or changes, as it does the prompt.
    pub fn announced(self) -> Self {
        self.styled(|style| style.is_announced = true)
    }

    /// Makes the whole of it the control of a [`Command::area`].
    pub fn clickable(self, area: Command<A>) -> Self {
        Self { control: Some(Box::new(area)), ..self }
    }

    /// The same layout for a scene whose action wraps this one's.
    pub fn map<B: 'static>(self, wrap: impl Fn(A) -> B + 'static) -> Layout<'a, B> {
        self.map_shared(&(Rc::new(wrap) as Rc<dyn Fn(A) -> B>))
    }

    fn map_shared<B: 'static>(self, shared: &Rc<dyn Fn(A) -> B>) -> Layout<'a, B> {
        let command = |command: Command<A>| {
            let wrap = Rc::clone(shared);
            command.map(move |action| wrap(action))
        };
        let wrap = Rc::clone(shared);
        let content = match self.content {
            Content::Absent => Content::Absent,
            Content::Text(text) => Content::Text(text),
            Content::Keys(commands) => Content::Keys(commands.into_iter().map(command).collect()),
            Content::Parts(direction, parts) => {
                let parts = parts.into_iter().map(|part| part.map_shared(&wrap));
                Content::Parts(direction, parts.collect())
            }
            Content::Sized(describe) => {
                Content::Sized(Box::new(move |rect, room| describe(rect, room).map_shared(&wrap)))
            }
            Content::Scrolling(scroll, content) => {
                Content::Scrolling(scroll, Box::new(content.map_shared(&wrap)))
            }
            Content::List(List { scroll, count, row_height, row }) => {
                let row = Box::new(move |index| row(index).map_shared(&wrap));
                Content::List(List { scroll, count, row_height, row })
            }
        };
        Layout {
            content,
            control: self.control.map(|it| Box::new(command(*it))),
            style: self.style,
        }
    }

    fn styled(mut self, change: impl FnOnce(&mut Style<'a>)) -> Self {
        change(&mut self.style);
        self
    }
}

impl<A: 'static> From<Command<A>> for Layout<'_, A> {
    fn from(command: Command<A>) -> Self {
        let place = command.common.place;
        Self::stack().clickable(command).styled(|style| style.absolute = place)
    }
}

impl<A: 'static> From<Text> for Layout<'_, A> {
    fn from(text: Text) -> Self {
        Self::of(Content::Text(text))
    }
}

impl<A: 'static, T: Into<Self>> From<Option<T>> for Layout<'_, A> {
    fn from(part: Option<T>) -> Self {
        part.map_or_else(|| Self::of(Content::Absent), Into::into)
    }
}
