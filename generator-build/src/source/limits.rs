//! Bounds on what the compiler reads.

/// Bounds on what the compiler reads, so that no document can exhaust its memory or its stack.
///
/// ```
/// use generator_build::CompileLimits;
///
/// let for_mods = CompileLimits::default().with_file_bytes(1 << 20).with_alias_nodes(10_000);
/// assert_eq!(for_mods.nesting(), 64);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CompileLimits {
    file_bytes: usize,
    nesting: usize,
    alias_nodes: usize,
    memory: u64,
}

impl Default for CompileLimits {
    fn default() -> Self {
        Self {
            file_bytes: 64 << 20,
            nesting: 64,
            alias_nodes: 1_000_000,
            memory: 1 << 30,
        }
    }
}

impl CompileLimits {
    /// Decoding can triple a file's size, and offsets are 32 bits wide.
    const MOST_FILE_BYTES: usize = 1 << 30;
    /// The passes over a tree recurse, and must fit a thread's default stack.
    const MOST_NESTING: usize = 128;

    /// Sets the size of one file: 64 MiB by default, and at most 1 GiB.
    ///
    /// It also bounds the text that a file's aliases expand to.
    #[must_use]
    pub fn with_file_bytes(mut self, bytes: usize) -> Self {
        self.file_bytes = bytes.min(Self::MOST_FILE_BYTES);
        self
    }

    /// Sets the nesting of YAML, of template tags and of an expression: 64 by default, and at most 128.
    #[must_use]
    pub fn with_nesting(mut self, levels: usize) -> Self {
        self.nesting = levels.min(Self::MOST_NESTING);
        self
    }

    /// Sets the number of nodes that one file's aliases may expand to: 1,000,000 by default.
    #[must_use]
    pub fn with_alias_nodes(mut self, nodes: usize) -> Self {
        self.alias_nodes = nodes;
        self
    }

    /// Sets the memory that compiling one catalog may take: 1 GiB by default.
    ///
    /// It is counted, not measured, so it trips at the same point everywhere. The default holds
    /// about 3 million plain entries, or 4 million words and signs of templates.
    #[must_use]
    pub fn with_memory(mut self, bytes: u64) -> Self {
        self.memory = bytes;
        self
    }

    /// The largest size of one file, in bytes.
    #[must_use]
    pub fn file_bytes(&self) -> usize {
        self.file_bytes
    }

    /// The deepest nesting of YAML, of template tags and of an expression.
    #[must_use]
    pub fn nesting(&self) -> usize {
        self.nesting
    }

    /// The most nodes that one file's aliases may expand to.
    #[must_use]
    pub fn alias_nodes(&self) -> usize {
        self.alias_nodes
    }

    /// The most memory that compiling one catalog may take, in bytes.
    #[must_use]
    pub fn memory(&self) -> u64 {
        self.memory
    }
}
