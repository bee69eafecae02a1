//! The ways in which working out a value can stop.

use super::site::Site;
use dice::Limit;
use lang::{Fault, Mistake};

#[derive(Clone, Debug)]
pub enum Stop {
    /// A mistake that has yet to be given its place.
    Mistake(Box<Mistake>),
    /// A limit that has yet to be given its place.
    Limit(Limit),
    Placed(Box<Fault>),
    /// Endless counts must be listed this far.
    Horizon(u64),
}

pub type Worked<T> = Result<T, Stop>;

pub fn fault<T>(mistake: Mistake) -> Worked<T> {
    Err(mistake.into())
}

impl From<Mistake> for Stop {
    fn from(mistake: Mistake) -> Self {
        Self::Mistake(Box::new(mistake))
    }
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Placed(Box::new(fault))
    }
}

impl Stop {
    /// Gives it a place, if it has none yet.
    pub fn at(self, site: Site) -> Self {
        match self {
            Self::Mistake(_) | Self::Limit(_) if site != Site::NOWHERE => self.into_fault(site).into(),
            other => other,
        }
    }

    pub fn into_fault(self, site: Site) -> Fault {
        match self {
            Self::Mistake(mistake) => mistake.at(site.span),
            Self::Limit(limit) => Fault::limit(site.span, limit),
            Self::Placed(fault) => *fault,
            Self::Horizon(_) => Fault::mistake(site.span, Mistake::EndlessUse),
        }
    }

    pub fn is_a_limit(&self) -> bool {
        matches!(self, Self::Limit(_)) || matches!(self, Self::Placed(fault) if fault.is_limit())
    }

    pub fn limit_met(&self) -> Option<Limit> {
        match self {
            Self::Limit(limit) => Some(*limit),
            Self::Placed(fault) => fault.limit_met(),
            Self::Mistake(_) | Self::Horizon(_) => None,
        }
    }

    pub fn is_out_of_steps(&self) -> bool {
        self.limit_met() == Some(Limit::Steps)
    }
}
