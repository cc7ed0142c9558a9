//! Works out which files use which, following re-exports to where an item is defined.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

pub type ModulePath = Vec<String>;

pub struct Crate(BTreeMap<ModulePath, File>);

#[derive(Default)]
struct File {
    /// What each name brought in by `use` stands for.
    imports: BTreeMap<String, ModulePath>,
    /// The paths in its code and its private imports. A re-export alone uses nothing.
    paths: Vec<ModulePath>,
    types: Vec<String>,
}

impl File {
    fn import(&mut self, tree: &UseTree, mut path: ModulePath, is_private: bool) {
        let (original, alias) = match tree {
            UseTree::Path(tree) => {
                path.push(tree.ident.to_string());
                return self.import(&tree.tree, path, is_private);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.import(tree, path.clone(), is_private);
                }
                return;
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
            UseTree::Glob(_) if path == ["libc"] => return,
            UseTree::Glob(_) => panic!("{path:?}::* hides what is used"),
        };
        if original != "self" {
            path.push(original.to_string());
        }
        if is_private {
            self.paths.push(path.clone());
        }
        self.imports.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }
}

impl Visit<'_> for File {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if module.ident == "tests" => return,
            Item::Use(item) => {
                self.import(&item.tree, Vec::new(), matches!(item.vis, Visibility::Inherited));
            }
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Trait(syn::ItemTrait { ident, .. })
            | Item::Type(syn::ItemType { ident, .. }) => self.types.push(ident.to_string()),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    /// The `super` of `pub(super)` is no use of it.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

impl Crate {
    pub fn parse(sources: &BTreeMap<ModulePath, String>) -> Self {
        let parse = |source: &str| {
            let mut file = File::default();
            file.visit_file(&syn::parse_file(source).unwrap());
            file
        };
        Self(sources.iter().map(|(path, source)| (path.clone(), parse(source))).collect())
    }

    pub fn types(&self) -> impl Iterator<Item = (&String, &ModulePath)> {
        self.0.iter().flat_map(|(path, file)| file.types.iter().map(move |name| (name, path)))
    }

    /// The file that defines what `path` names in `module`. `None` if it names only a module.
    fn home(&self, module: &[String], path: &[String]) -> Option<ModulePath> {
        let (first, rest) = path.split_first()?;
        let child = [module, &path[..1]].concat();
        let import = self.0[module].imports.get(first);
        match first.as_str() {
            "crate" => self.home(&[], rest),
            "self" => self.home(module, rest),
            "super" => self.home(&module[..module.len() - 1], rest),
            _ if self.0.contains_key(&child) && !rest.is_empty() => self.home(&child, rest),
            // The second test stops at `use anyhow::anyhow`.
            _ if import
                .is_some_and(|import| import[0] != *first || self.0.contains_key(&child)) =>
            {
                self.home(module, &[import?, rest].concat())
            }
            _ if self.0.contains_key(&child) => None,
            _ => Some(module.to_vec()),
        }
    }

    /// The other files that each file uses.
    pub fn uses(&self) -> BTreeMap<ModulePath, BTreeSet<ModulePath>> {
        let used = |module: &ModulePath, file: &File| {
            let homes = file.paths.iter().filter_map(|path| self.home(module, path));
            homes.filter(|home| home != module).collect()
        };
        self.0.iter().map(|(module, file)| (module.clone(), used(module, file))).collect()
    }

    /// Some circle of files, as `a -> b -> a`.
    pub fn circle(&self) -> Option<String> {
        // Drop the files that use no remaining one. Any that are left lead into a circle.
        let mut left = self.uses();
        while let Some(leaf) = left.iter().find(|(_, used)| used.is_empty()) {
            let leaf = leaf.0.clone();
            left.remove(&leaf);
            for used in left.values_mut() {
                used.remove(&leaf);
            }
        }
        let mut walk = vec![left.keys().next()?];
        loop {
            let next = left[walk[walk.len() - 1]].first()?;
            let seen_at = walk.iter().position(|&file| file == next);
            walk.push(next);
            if let Some(start) = seen_at {
                let names: Vec<String> = walk[start..].iter().map(|path| path.join("/")).collect();
                return Some(names.join(" -> "));
            }
        }
    }
}
