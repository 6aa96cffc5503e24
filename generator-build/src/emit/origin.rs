//! What a catalog was compiled from, for a program that takes mods or reloads its tables.

use super::code::{Code, put};
use super::{CompiledLanguage, Emitter, escape};
use crate::finding::Findings;
use crate::input::Input;

impl Emitter<'_> {
    pub(super) fn origins(&self, languages: &[CompiledLanguage<'_>], code: &mut Code) {
        let (settings, private) = (self.settings, &self.private);
        if !settings.mods && !settings.is_replaceable() {
            return;
        }
        code.gap();
        code.line("#[automatically_derived]");
        put!(code, "impl {private}::Moddable for Locale {{");
        put!(code, "fn origin(self) -> &'static {private}::Origin {{");
        put!(code, "static __ORIGINS: &[{private}::Origin] = &[");
        for language in languages {
            self.origin_of(language, code);
        }
        code.line("];");
        code.line("&__ORIGINS[self as usize]");
        code.line("}");
        code.line("}");
        if settings.is_replaceable() {
            code.gap();
            put!(code, "{private}::reloadable!(Locale, {});", languages.len());
        }
        if settings.hot_reload {
            put!(code, "impl {private}::Reloadable for Locale {{}}");
        }
    }

    fn origin_of(&self, language: &CompiledLanguage<'_>, code: &mut Code) {
        let (private, options) = (&self.private, language.options);
        let limits = options.compile_limits.capped();
        put!(code, "{private}::Origin {{");
        put!(code, "locale: {},", escape::literal(&options.locale));
        let source = options.translated_from.as_deref().unwrap_or("");
        put!(code, "translated_from: {},", escape::literal(source));
        code.line("grammars: &[");
        for (locale, path) in options.grammars.iter().zip(&self.settings.grammars) {
            put!(code, "({}, &{path}),", escape::literal(locale));
        }
        code.line("],");
        put!(code, "nesting: {},", limits.nesting);
        put!(code, "file_bytes: {},", limits.file_bytes);
        put!(
            code,
            "alias_nodes: {},",
            limits.alias_nodes.min(u32::MAX as usize)
        );
        put!(code, "memory: {},", limits.memory);
        put!(code, "locations: {},", options.locations);
        put!(code, "deny_warnings: {},", options.deny_warnings);
        code.line("documents: &[");
        for (_, file) in language.documents.sources.files() {
            self.text_source(&file.name, &file.text, code);
        }
        code.line("],");
        code.line("inputs: &[");
        if self.settings.hot_reload {
            let ready = options.ready_inputs(&mut Findings::default());
            for input in ready.iter().chain(&language.inputs) {
                match input {
                    Input::Path(path) => {
                        let path = escape::literal(&path.to_string_lossy());
                        put!(code, "{private}::DocumentSource::Path({path}),");
                    }
                    Input::Text { name, text } => self.text_source(name, text, code),
                    Input::BuiltIn { name, text } => self.text_source(name, text, code),
                }
            }
        }
        code.line("],");
        code.line("},");
    }

    fn text_source(&self, name: &str, text: &str, code: &mut Code) {
        put!(code, "{}::DocumentSource::Text(", self.private);
        code.verbatim(format_args!("{},", escape::literal(name)));
        escape::long_literal(text, |line| code.verbatim(line));
        code.line("),");
    }
}
