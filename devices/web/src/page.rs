//! What `page/main.js` does for the module. A text crosses as a pointer and a length.

/// The page's controls, in the order of `controls` in `main.js`.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Control {
    Table,
    Language,
    Seed,
}

#[expect(unsafe_code, reason = "the compiler cannot check an import")]
mod imports {
    use super::Control;

    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        pub safe fn offer(control: Control, text: *const u8, length: usize);
        pub safe fn value_length(control: Control) -> usize;
        pub fn copy_value(control: Control, into: *mut u8);
        pub safe fn open_element(tag: *const u8, length: usize);
        pub safe fn close_element();
        pub safe fn add_text(text: *const u8, length: usize);
        pub safe fn add_hex(column: usize, row: usize, texts: *const [usize; 2]);
    }
}

/// Adds an option to a control.
pub fn offer(control: Control, option: &str) {
    imports::offer(control, option.as_ptr(), option.len());
}

/// What a control holds.
#[expect(unsafe_code, reason = "the page writes into the module's memory")]
pub fn read(control: Control) -> String {
    let mut bytes = vec![0; imports::value_length(control)];
    // SAFETY: the page writes as many bytes as it has just asked room for.
    unsafe { imports::copy_value(control, bytes.as_mut_ptr()) };
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Adds an element to the result, and lets `fill` add to that.
pub fn element(tag: &'static str, fill: impl FnOnce()) {
    imports::open_element(tag.as_ptr(), tag.len());
    fill();
    imports::close_element();
}

/// Adds a text to the result. It is never read as HTML.
pub fn text(text: &str) {
    imports::add_text(text.as_ptr(), text.len());
}

/// Adds a hex to the map. `landmark` is empty where there is none.
pub fn hex(column: usize, row: usize, terrain_id: &str, terrain: &str, landmark: &str) {
    let texts = [terrain_id, terrain, landmark];
    let texts = texts.map(|text| [text.as_ptr().expose_provenance(), text.len()]);
    imports::add_hex(column, row, texts.as_ptr());
}
