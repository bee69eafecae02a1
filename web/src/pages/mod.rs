//! One module for each page.

pub mod catalogue;
pub mod damaged;
pub mod embed;
pub mod games;
pub mod home;
pub mod import;
pub mod manual;
pub mod post;
pub mod study;
