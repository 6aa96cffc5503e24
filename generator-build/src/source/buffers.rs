//! The texts that an editor holds, which stand in for their files.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

/// Each text by its file's path, without links. The file need not exist.
pub(crate) type Buffers = BTreeMap<PathBuf, Arc<str>>;
