//! Definitions, references and renames.

use generator_build::__private::editor::Site;
use lsp_types::{
    GotoDefinitionParams, GotoDefinitionResponse, Location, PrepareRenameResponse, ReferenceParams,
    RenameParams, TextDocumentPositionParams, TextEdit, WorkspaceEdit,
};

use super::{Answer, Server};

impl Server {
    pub(super) fn definition(
        &mut self,
        params: &GotoDefinitionParams,
    ) -> Answer<Option<GotoDefinitionResponse>> {
        let cursor = self.cursor(&params.text_document_position_params);
        let sites = cursor.map(|(file, offset)| self.workspace.definition(&file, offset));
        Ok(sites.map(|it| self.locations(&it).into()))
    }

    pub(super) fn references(&mut self, params: &ReferenceParams) -> Answer<Option<Vec<Location>>> {
        let (cursor, with_definitions) = (
            self.cursor(&params.text_document_position),
            params.context.include_declaration,
        );
        let sites =
            cursor.map(|(file, offset)| self.workspace.references(&file, offset, with_definitions));
        Ok(sites.map(|it| self.locations(&it)))
    }

    fn locations(&self, sites: &[Site]) -> Vec<Location> {
        let mut places = self.places();
        sites.iter().filter_map(|it| places.location(it)).collect()
    }

    pub(super) fn prepare_rename(
        &mut self,
        at: &TextDocumentPositionParams,
    ) -> Answer<Option<PrepareRenameResponse>> {
        let site = self
            .cursor(at)
            .and_then(|(file, offset)| self.workspace.renameable(&file, offset));
        Ok(site.map(|it| PrepareRenameResponse::Range(self.places().range(&it))))
    }

    pub(super) fn rename(&mut self, params: &RenameParams) -> Answer<Option<WorkspaceEdit>> {
        let (file, offset) = self
            .cursor(&params.text_document_position)
            .ok_or("the file cannot be read")?;
        let edits = self.workspace.rename(&file, offset, &params.new_name)?;
        let (mut whole, mut places) = (WorkspaceEdit::default(), self.places());
        for (site, text) in edits {
            let Location { uri, range } = places
                .location(&site)
                .ok_or_else(|| format!("{} has no URI", site.path().display()))?;
            let own = whole
                .changes
                .get_or_insert_default()
                .entry(uri)
                .or_default();
            own.push(TextEdit::new(range, text));
        }
        Ok(Some(whole))
    }
}
