//! The tutorial of the first level, which asks the player to use each control in turn.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skill {
    Lift,
    Turn,
    Put,
    Clear,
    Drop,
    Hint,
}

const STEPS: [(Skill, &str); 6] = [
    (Skill::Lift, "Drag any block, or choose one with the arrow keys and press Enter."),
    (Skill::Turn, "With a block in hand, press Space or roll the wheel to turn it."),
    (Skill::Put, "Put it down against a wall. It fits wherever it is filled in."),
    (Skill::Clear, "If you want more room, Clear puts every block on the shelf."),
    (Skill::Drop, "Hold a block high in the box, and press D to drop it."),
    (Skill::Hint, "Now pack them all, down to the par line. Hint shows a first step."),
];

/// The skills that the player has used or skipped. One that is used early is not asked for.
#[derive(Default)]
pub struct Tutorial(Vec<Skill>);

impl Tutorial {
    /// Putting a block down while one of the last three steps is shown skips that step.
    pub fn note(&mut self, skill: Skill) {
        let is_optional = |asked: &Skill| matches!(asked, Skill::Clear | Skill::Drop | Skill::Hint);
        let skipped = (self.step().map(|step| STEPS[step].0))
            .filter(|asked| is_optional(asked) && matches!(skill, Skill::Put | Skill::Drop));
        for skill in skipped.into_iter().chain([skill]) {
            if !self.0.contains(&skill) {
                self.0.push(skill);
            }
        }
    }

    /// The first step that is still to do, counted from 0.
    fn step(&self) -> Option<usize> {
        STEPS.iter().position(|(skill, _)| !self.0.contains(skill))
    }

    pub fn asks_for(&self, skill: Skill) -> bool {
        self.step().is_some_and(|step| STEPS[step].0 == skill)
    }

    pub fn instruction(&self) -> Option<String> {
        self.step().map(|step| format!("Step {} of {}: {}", step + 1, STEPS.len(), STEPS[step].1))
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn a_player_who_goes_on_packing_is_asked_to_clear_only_once() {
        let mut tutorial = Tutorial::default();
        [Skill::Lift, Skill::Turn, Skill::Put].into_iter().for_each(|skill| tutorial.note(skill));
        for asked in [Skill::Clear, Skill::Drop, Skill::Hint] {
            tutorial.note(Skill::Lift);
            assert!(tutorial.asks_for(asked));
            tutorial.note(Skill::Put);
        }
        assert_eq!(tutorial.instruction(), None);
    }
}
