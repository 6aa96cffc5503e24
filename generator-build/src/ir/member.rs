//! The members that a value has, by its shape.

use super::{Body, Items, Shape, Signatures};
use crate::document::{ListId, TagShape};

impl Signatures<'_> {
    /// `field_of` gives the shape of the field `name` of a list's entries.
    pub fn member(
        self,
        subject: &Shape,
        name: &str,
        field_of: impl FnOnce(ListId) -> Option<Shape>,
    ) -> Option<Shape> {
        let documents = self.documents;
        match (subject, name) {
            (Shape::Entry(_) | Shape::Word, "text") | (Shape::Stack(_), "kind") => {
                Some(Shape::TEXT)
            }
            (Shape::Entry(list), "id") if documents[*list].ids => Some(Shape::TEXT),
            (Shape::Entry(_), "weight") | (Shape::Stack(_), "amount") => Some(Shape::INT),
            (Shape::Entry(list), "tags") => Some(Shape::Tags(*list)),
            (Shape::Entry(list), _) => field_of(*list),
            (Shape::Tags(list), _) => {
                let list = &documents[*list];
                let tag = list.tags.iter().position(|tag| tag.name.as_str() == name)?;
                let value = list
                    .type_of_tag(tag)
                    .map_or(Shape::TEXT, |name| Shape::named(name, documents));
                Some(
                    value
                        .several_if(true)
                        .optional_if(list.tags[tag].declared != Some(TagShape::One)),
                )
            }
            (Shape::Structure(id) | Shape::Props(id), _) => {
                let field = documents[*id]
                    .fields()?
                    .iter()
                    .find(|it| it.name.as_str() == name)?;
                Some(
                    Shape::of_field(&field.value, documents)
                        .optional_if(matches!(subject, Shape::Props(_))),
                )
            }
            (Shape::Stack(stack), "item") => match stack.of {
                Items::List(list) => Some(Shape::Entry(list)),
                Items::Kinds(_) => None,
            },
            (Shape::Stack(stack), "props") => stack.props.map(Shape::Props),
            (Shape::ResultOf(id), _) => {
                let Body::Record(fields) = &self.functions.get(id.0)?.body else {
                    return None;
                };
                Some(
                    fields
                        .iter()
                        .find(|field| field.name.as_str() == name)?
                        .shape
                        .clone(),
                )
            }
            _ => None,
        }
    }

    /// All those that an editor may offer.
    #[cfg(feature = "__cli")]
    pub fn members(self, subject: &Shape) -> Vec<(String, Shape)> {
        let (documents, subject) = (self.documents, self.expand(subject).present().clone());
        let (mut names, mut fields) = (Vec::new(), Vec::new());
        match subject {
            Shape::Entry(id) => {
                names.extend(documents[id].fields.iter().map(|it| &it.name));
                fields = documents[id].field_shapes();
            }
            Shape::Tags(id) => names.extend(documents[id].tags.iter().map(|it| &it.name)),
            Shape::Structure(id) | Shape::Props(id) => {
                names.extend(
                    documents[id]
                        .fields()
                        .into_iter()
                        .flatten()
                        .map(|it| &it.name),
                );
            }
            Shape::ResultOf(id) => {
                names.extend(self.functions[id.0].body.fields().iter().map(|it| &it.name));
            }
            _ => {}
        }
        let built_in = [
            "text", "id", "weight", "tags", "item", "amount", "kind", "props",
        ];
        let names = names
            .into_iter()
            .map(crate::source::Text::as_str)
            .chain(built_in);
        let members = names.enumerate().filter_map(|(at, name)| {
            let field_of = |_| Some(Shape::of_field(&fields.get(at)?.shape, documents));
            Some((name.into(), self.member(&subject, name, field_of)?))
        });
        members.collect()
    }
}
