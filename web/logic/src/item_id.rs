//! What tells one item of a list from the others, while they come and go.

/// An item may need only one of the two.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ItemId {
    /// Such as a view's id, or a group's heading.
    pub name: String,
    /// Such as its place, or how many before it have the same name.
    pub number: usize,
}
