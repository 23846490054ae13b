//! The screen on which a level is played: what each action does, and the order of drawing.

mod drawing;
mod input;
mod motion;
mod prompt;
mod shelf;
mod skyline;
mod speech;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::mem;
use std::time::Duration;

use block_ui::handling::slide::Axis;
use block_ui::handling::{Device, Gesture, Surface};
use flipstack_host::draw::Canvas;
use flipstack_host::history::History;
use flipstack_host::input::Input;
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, Highlight, Sheet, Sound, View};

use super::receive::{self, Received, ReceivedSet};
use super::save::Save;
use super::share::Share;
use crate::board::{Move, Pose};
use crate::records::Records;
use crate::saves;
use crate::session::Session;
use crate::sets::Set;
pub use input::KEEP_GRIP;
use motion::Travel;
pub use state::Play;
use state::{Action, BOX, Improvement, Overlay, Reading, Selection, Step};

impl Play {
    /// Takes a hint one step on: name a block, show its place, or shelve the blocks in its way.
    fn hint(&mut self, context: &mut Context) {
        match self.hints.blocks_in_the_way() {
            [] if self.hints.block().is_some() => self.hints.ask(),
            [] => {
                self.return_blocks(context);
                self.selection = Selection::default();
                self.hints.ask();
            }
            blocks => _ = self.play(Move::Shelve(blocks.into()), context),
        }
        if let Some(placing) = self.hints.placing() {
            self.camera.reveal(&placing.target, context);
            // The prompt is announced only when it changes, but each press deserves an answer.
            let page = context.page();
            context.announce(|| speech::hint(self, page).unwrap_or_default());
        }
    }

    fn use_keys(&mut self, gesture: Gesture, context: &mut Context) {
        let (was_holding, revision) = (self.is_holding(), self.session.revision());
        self.handle(|it, play| it.act(gesture, play), context);
        let is_idle =
            !was_holding && self.session.revision() == revision && self.rejection.is_none();
        match gesture {
            Gesture::Step(way, _) => context
                .announce(|| speech::step(self, if way.x == 0.0 { Axis::Y } else { Axis::X })),
            // Where the block is tells why nothing happened.
            Gesture::Drop | Gesture::Shelve if is_idle => {
                context.announce(|| speech::current(self))
            }
            _ => {}
        }
    }

    /// Does what Enter would do with this block chosen. Any other block in hand goes back first.
    fn press_block(&mut self, index: usize, context: &mut Context) {
        if self.is_holding() && !self.stats().held[index] {
            self.put_back(context);
        }
        self.next_focus = Some(BOX);
        if !self.is_holding() {
            self.handling.device = Device::Keys;
            self.choose(index, context);
        }
        if mem::take(&mut self.selection.wants_menu) {
            self.overlay = Some(Overlay::Menu(self.rect_of(index).center(), Some(index)));
        } else if self.selection.swapping.is_some() {
            self.improve(Improvement::Swap, context);
        } else {
            self.use_keys(Gesture::PickOrPut, context);
        }
    }

    /// The move that lays out par's solution, a friend's packing or the player's best.
    fn packing_move(&self, action: &Action) -> Option<Move> {
        let Session { level, best_packing, .. } = &self.session;
        let poses = |packing| Pose::of_each(packing, &level.blocks);
        Some(match action {
            Action::ShowPar => Move::Show(poses(&self.session.par()?.solution)),
            Action::ShowChallenge => Move::Show(poses(&level.challenge.as_ref()?.packing)),
            _ => Move::Restore(poses(best_packing.as_ref()?)),
        })
    }

    fn celebrate_if_due(&mut self, context: &mut Context) {
        let rating = self.session.best_rating();
        let is_better = mem::replace(&mut self.celebrated, rating) != rating;
        if mem::take(&mut self.has_new_fit) || is_better {
            self.tutorial = None;
            self.animation.celebrate(context);
            // The result on the card counts the stars, unless it has more to tell.
            if is_better && rating.medal.is_some() {
                context.announce(|| rating.words());
            }
            if self.session.is_perfect_fit() {
                self.camera.show_all(context);
                context.play(Sound::Triumph);
            } else {
                context.play(Sound::Win);
            }
        }
    }
}

impl Scene for Play {
    type Action = Action;

    fn title(&self) -> String {
        self.session.level.shown_title()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.arrange_shelf();
        self.session.begin(context);
        if !mem::replace(&mut self.has_opened, true) {
            let page = context.page();
            context.announce(|| speech::opening(self, page));
        }
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        view::describe(self, context)
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        view::box_commands(self, context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        // The pointer has handled the block already.
        let action =
            if self.has_clicked && matches!(action, Action::Block(_)) { BOX } else { action };
        let (overlay, is_holding) = (self.overlay.take(), self.is_holding());
        if overlay.is_some() || matches!(action, Action::Clear | Action::Hint) {
            self.next_focus = Some(BOX);
        }
        // A click on the box ends in its action, and must not wipe out the refusal of that click.
        self.rejection.take_if(|_| !is_holding && action != BOX);
        let level = &self.session.level;
        let switch_to = |level, context: &Context| Next::Replace(Self::new(level, context).into());
        match action {
            Action::Hint | Action::ShowPar | Action::ShowChallenge
                if !self.accepts_aid && self.session.would_forfeit_medal() =>
            {
                self.return_blocks(context);
                self.overlay = Some(Overlay::Question(action));
            }
            Action::AcceptAid => {
                if let Some(Overlay::Question(asked)) = overlay {
                    self.accepts_aid = true;
                    return self.act(asked, context);
                }
            }
            Action::Turn if is_holding => {
                self.handle(|it, play| it.act(Gesture::Turn, play), context)
            }
            Action::Turn => self.improve(Improvement::Turn, context),
            Action::PutBack => self.put_back(context),
            Action::BlockMenu => self.selection.wants_menu ^= true,
            Action::DragView => self.camera.follows_any_drag ^= true,
            Action::Details => self.shows_details ^= true,
            Action::Blocks(Gesture::PickOrPut) if self.selection.swapping.is_some() => {
                self.improve(Improvement::Swap, context)
            }
            Action::Blocks(gesture) => self.use_keys(gesture, context),
            Action::Block(index) => self.press_block(index, context),
            Action::Read(reading) => context.announce(|| match reading {
                Reading::Skyline => speech::skyline(self),
                Reading::AllBlocks => speech::list(self),
                Reading::CurrentBlock => speech::current(self),
            }),
            Action::Improve(improvement) => self.improve(improvement, context),
            Action::Zoom(factor) => self.zoom(factor, context),
            Action::ShowWholeBox => self.camera.show_all(context),
            Action::Pan(way) => self.camera.step(way, context),
            Action::Clear => _ = self.play(Move::Clear, context),
            Action::Hint => self.hint(context),
            // With a block in hand, it is the lifting that is undone.
            Action::Undo if is_holding => self.put_back(context),
            Action::Undo => {
                context.announce(|| text!("say-undone"));
                self.change(History::undo, Travel::Together, context);
                self.finish_step(Step::Undo);
            }
            Action::Redo => {
                context.announce(|| text!("say-redone"));
                self.change(History::redo, Travel::Together, context);
            }
            Action::Restart if level.starts_on_shelf() => _ = self.play(Move::Clear, context),
            Action::Restart => _ = self.play(Move::Restart, context),
            Action::BackToBest | Action::ShowPar | Action::ShowChallenge => {
                if let Some(step) = self.packing_move(&action) {
                    self.play(step, context);
                }
            }
            Action::CloseOverlay => {}
            Action::Save => return Next::Push(Save::new(&self.session).into()),
            Action::Share => {
                let (best, rating) =
                    (self.session.best_packing.clone(), self.session.best_rating());
                return Next::Push(Share::new(level, best, rating, context).into());
            }
            Action::NextLevel => {
                return level.next(context.store()).map_or(Next::Stay, |it| switch_to(it, context));
            }
            Action::OtherGame => {
                saves::choose_other_game(level, context.store());
                return switch_to(level.clone(), context);
            }
            Action::OpenCode(code) => match receive::paste(&code, context) {
                Ok(Received::Level(level)) => return switch_to(level, context),
                Ok(Received::Set(ReceivedSet { stored, message, .. })) => {
                    context.notify(message);
                    let set = Set::from(stored);
                    let first = set.first_unstarred(&Records::load(context.store())).unwrap_or(0);
                    if first < set.ids.len() {
                        return switch_to(set.level(first), context);
                    }
                }
                Err(error) => context.notify(error),
            },
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        self.has_clicked = matches!(input, Input::PointerUp(..));
        if self.overlay.is_some() {
            return None;
        }
        self.take_input(input, context).then_some(Next::Stay)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.has_clicked = false;
        if self.shelf.is_resized() {
            self.arrange_shelf();
        }
        self.animation.advance(elapsed);
        self.advance_camera(elapsed);
        self.session.poll(context);
        let is_new_hint = self.hints.poll(&self.session, context);
        if let Some(block) = self.hints.block() {
            self.session.note_aid(context);
            if is_new_hint {
                self.choose(block, context);
            }
        }
        self.celebrate_if_due(context);
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.animation.is_running() || self.camera.is_moving()
    }

    fn move_focus(&mut self, _: Option<&Action>) -> Option<Action> {
        self.next_focus.take()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<Action>, context: &Context) {
        view::draw_height(canvas, self, context);
        prompt::draw_background(canvas, self, context);
        drawing::draw_shelf(canvas, self, context.theme());
        drawing::draw_box(canvas, self, context.theme());
        let tags = drawing::draw_labels(canvas, self, context.page());
        drawing::draw_marks(canvas, self, context.page());
        tags.draw(canvas);
    }

    fn draw_above(&self, canvas: &mut Canvas, context: &Context) {
        drawing::draw_moving(canvas, self, context.page());
        drawing::draw_celebration(canvas, self, context.theme());
    }

    fn help(&self) -> Sheet {
        let sheet = super::help::rules().heading(text!("pointer-heading"));
        sheet.paragraph(text!("pointer-help")).paragraph(text!("looking-help"))
    }
}
