//! Marks the code that the site's engine loads only when a rule needs it. In any other program the mark does nothing.
//!
//! ```
//! let double = hitcurve_parts::in_part!(sums, |number: i64| -> i64 { 2 * number });
//! assert_eq!(double(4), 8);
//! ```

/// A closure as a function, in the part of this name. All that only such closures reach goes into that part's file.
///
/// It captures nothing, and spells out its types. The call waits for the file, which only a worker may do, so this has
/// no place in a crate that the page itself calls.
#[macro_export]
macro_rules! in_part {
    ($part:ident, $(for<$life:lifetime>)? |$($argument:ident: $Argument:ty),* $(,)?| -> $Output:ty $body:block) => {
        $crate::function!($part, $(for<$life>)? fn($($Argument),*) -> $Output, |$($argument),*| $body)
    };
}

#[cfg(not(feature = "split"))]
#[doc(hidden)]
#[macro_export]
macro_rules! function {
    ($part:ident, $Function:ty, $closure:expr) => {{
        let function: $Function = $closure;
        function
    }};
}

#[cfg(feature = "split")]
#[doc(hidden)]
#[macro_export]
macro_rules! function {
    ($part:ident, $Function:ty, $closure:expr) => {{
        #[$crate::helpers::wasm_split($part, wasm_split_path = $crate::helpers)]
        fn entry() -> $Function {
            $closure
        }
        $crate::loaded(entry)
    }};
}

#[cfg(feature = "split")]
#[doc(hidden)]
pub use wasm_split_helpers as helpers;

/// In a worker, `web/js/parts.ts` has loaded a part by the time that it returns. So the second poll is ready.
#[cfg(feature = "split")]
#[doc(hidden)]
#[inline(never)]
pub fn loaded<Loading: Future>(load: impl FnOnce() -> Loading) -> Loading::Output {
    use std::task::{Context, Poll, Waker};
    let mut loading = std::pin::pin!(load());
    for _ in 0..2 {
        if let Poll::Ready(function) = loading.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return function;
        }
    }
    unreachable!("only a worker calls into the engine's parts")
}
