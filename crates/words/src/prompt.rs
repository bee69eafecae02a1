//! What the controls of a view are called.

/// What a control asks for.
#[derive(Clone, Copy, Debug)]
pub enum Prompt<'a> {
    /// The results to show.
    Results,
    /// Which sort of results to choose from.
    Sort,
    /// The one result to show.
    Result,
    /// The first of two results.
    ThisResult,
    /// The second of two results.
    Against,
    /// The rule of the second result.
    OtherRule,
    /// That rule's swept input.
    OtherInput,
    /// The swept input.
    Input,
    /// A grid's first input.
    InputAcross,
    /// A grid's second input.
    InputUpTheSide,
    /// A sweep's first value.
    From,
    /// A sweep's last value.
    To,
    /// A sweep's values, one by one.
    Values,
    /// A record's first field.
    FieldAcross,
    /// A record's second field.
    FieldUpTheSide,
    /// The kind of figure.
    Figure,
    /// Which percentile.
    Percentile,
    /// What a chance is of.
    Outcome,
    /// The same, where several can be ticked.
    Outcomes,
    /// Which outcomes count.
    Tally,
    /// The band round a line.
    Band,
    /// A figure to be reached.
    Target,
    /// A chance to be reached.
    TargetChance,
    /// Whether to fit a straight line.
    Trend,
    /// Whether to describe a line's steps.
    Steps,
    /// Lines to draw, over the input of this name.
    Lines(&'a str),
    /// How long a simulation is.
    Trials,
    /// Where the random numbers start.
    Seed,
    /// The dice of a search.
    DiceAllowed,
    /// How many of them.
    MostDice,
    /// The rules that a search tries.
    Families,
    /// What a search must match.
    Goal,
    /// The hits that a result counts the turns to.
    Hits,
    /// The most that a rule found may give.
    ResultCap,
    /// What the rules found have in common.
    Shared,
    /// The die of a table that is made.
    Die,
    /// The table to smooth.
    Table,
    /// The line to smooth it to.
    Line,
    /// The same, where no input gives the columns numbers.
    LineByPlace,
    /// Its largest cell.
    Cap,
    /// Which of a rule's choices.
    Choice,
}

impl Prompt<'_> {
    /// The control's label.
    pub fn label(self) -> &'static str {
        match self {
            Self::Results => "Results",
            Self::Sort => "Sort of result",
            Self::Result => "Result",
            Self::ThisResult => "This result",
            Self::Against => "Against",
            Self::OtherRule => "In this rule",
            Self::OtherInput => "The other rule's input",
            Self::Input => "Input that changes",
            Self::InputAcross => "Input across",
            Self::InputUpTheSide => "Input up the side",
            Self::From => "From",
            Self::To => "To",
            Self::Values => "Values",
            Self::FieldAcross => "Field across",
            Self::FieldUpTheSide => "Field up the side",
            Self::Figure => "Figure",
            Self::Percentile => "Percentile",
            Self::Outcome => "Outcome",
            Self::Outcomes => "Outcome",
            Self::Tally => "Count the chance of",
            Self::Band => "Band",
            Self::Target => "First to reach",
            Self::TargetChance => "First to reach (%)",
            Self::Trend => "Trend line",
            Self::Steps => "Jumps and flat stretches",
            Self::Lines(_) => "Reference lines",
            Self::Trials => "Simulated trials",
            Self::Seed => "Seed",
            Self::DiceAllowed => "Dice allowed",
            Self::MostDice => "Most dice at once",
            Self::Families => "Kinds of rule",
            Self::Goal => "Match",
            Self::Hits => "Turns to score this many hits",
            Self::ResultCap => "Cap on the result",
            Self::Shared => "Look for",
            Self::Die => "Die",
            Self::Table => "Table",
            Self::Line => "Line for the average to follow",
            Self::LineByPlace => {
                "Line for the average to follow (“place” is 1 at the lowest column, then 2, and so on)"
            }
            Self::Cap => "Cap",
            Self::Choice => "Choice",
        }
    }

    /// A line of help, where the label is not enough.
    pub fn help(self) -> Option<String> {
        let help = match self {
            Self::Lines(input) => return Some(format!("Such as {input} / 6. Put a | between one line and the next.")),
            Self::Values => "Put a | between one value and the next.",
            Self::Outcomes => "With several, the figure is the average of their chances.",
            Self::Trials => "Lays a simulation over the exact chances.",
            Self::DiceAllowed => "Such as d6, d10. Write 2d10 for exactly two of them.",
            Self::Hits => "For a result that counts turns. The search then looks for a rule for the hits of one turn.",
            _ => return None,
        };
        Some(help.into())
    }
}
