//! Bounds on what the compiler reads.

/// Bounds on what the compiler reads, so that no document can exhaust its memory or its stack.
///
/// ```
/// let mut for_mods = generator_build::CompileLimits::new();
/// for_mods.file_bytes = 16;
///
/// let loader = generator_build::Loader::new().text("mod.yaml", "lists: { cargo: [rope] }");
/// let error = loader.compile_limits(for_mods).load().unwrap_err();
/// assert_eq!(error.findings()[0].code(), "file-too-large");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CompileLimits {
    /// The size of one file, and of the text that its aliases expand to: 64 MiB by default. More
    /// than 1 GiB counts as 1 GiB.
    pub file_bytes: usize,
    /// The nesting of YAML, of template tags and of an expression: 64 by default. More than 128
    /// counts as 128.
    pub nesting: usize,
    /// The nodes that one file's aliases may expand to: 1,000,000 by default.
    pub alias_nodes: usize,
    /// The bytes of memory that compiling one catalog may take: 1 GiB by default.
    ///
    /// It is counted, not measured, so it trips at the same point everywhere. The default holds
    /// about 3 million plain entries, or 4 million words and signs of templates.
    pub memory: u64,
}

impl CompileLimits {
    /// The defaults.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            file_bytes: 64 << 20,
            nesting: 64,
            alias_nodes: 1_000_000,
            memory: 1 << 30,
        }
    }

    /// The limits that are in force when these are asked for.
    pub(crate) fn capped(self) -> Self {
        Self {
            // Decoding can triple a file's size, and offsets are 32 bits wide.
            file_bytes: self.file_bytes.min(1 << 30),
            // The passes over a tree recurse, and must fit a thread's default stack.
            nesting: self.nesting.min(128),
            ..self
        }
    }
}

impl Default for CompileLimits {
    fn default() -> Self {
        Self::new()
    }
}
