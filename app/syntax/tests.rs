use super::*;

fn syntax(language: Language, text: &str) -> Syntax {
    parse(language, text, &Macros::on_the_judge())
}

/// Returns each mutation of one kind, as its text before and after.
fn changes(language: Language, text: &str, kind: EditKind) -> Vec<String> {
    let edits = mutations(&syntax(language, text)).into_iter().filter(|edit| edit.kind == kind);
    edits.map(|edit| format!("{} => {}", &text[edit.range()], edit.replacement(text))).collect()
}

#[test]
fn comparisons_are_not_taken_for_a_template() {
    let text = "vector<int> v; int n, m;\nbool in(int x, int y) { return x>=0&&x<n&&y>=0&&y<m; }";
    let syntax = syntax(Language::Cpp, text);
    let comparisons = syntax.all(Kind::Binary).filter(|node| node.operator() != "&&");
    assert_eq!(comparisons.map(Node::text).collect::<Vec<_>>(), ["x>=0", "x<n", "y>=0", "y<m"]);
    assert_eq!(syntax.unparsed_lines(), []);
}

#[test]
fn macros_are_read_and_may_head_a_loop() {
    let text = "#define LL long long\n#define REP(i, n) for (int i = 0; i < n; i++)\n\
        int f(int s) { REP(a, 3) REP(b, a) s -= 1; return s; }";
    let changed = changes(Language::C, text, EditKind::Operator);
    assert_eq!(changed, ["< => <=", "< => >", "++ => --", "-= => +=", "-= => ="]);
    assert_eq!(syntax(Language::C, text).unparsed_lines(), []);
}

#[test]
fn only_code_that_is_surely_left_out_is_not_in_the_tree() {
    let text = "#define LOCAL 2\n#ifndef ONLINE_JUDGE\nint a;\n#else\nint b;\n#endif\n\
        #if LOCAL > 1 && !defined(DEBUG)\nint c;\n#elif 1\nint d;\n#endif\n\
        #if __GNUC__ > 4\nint e;\n#else\nint f;\n#endif\n\
        #if defined(_MSC_VER) && _MSC_VER > 1400\nint g;\n#endif\n\
        #undef LOCAL\n#ifdef LOCAL\nint h;\n#endif\n#ifdef _WIN32\nint i;\n#endif\n";
    let names = |macros: Macros| -> String {
        let syntax = parse(Language::C, text, &macros);
        Variables::of(&syntax).all.iter().map(|one| one.name.text()).collect()
    };
    assert_eq!([names(Macros::on_the_judge()), names(Macros::unknown())], ["bcefi", "abcdefghi"]);
}

#[test]
fn a_part_that_does_not_parse_is_named_and_left_alone() {
    let text = "int f(int a) {\n  a = a + @ 2;\n  return a * a;\n}";
    assert_eq!(syntax(Language::C, text).unparsed_lines(), [Place { file: 0, line: 2 }]);
    let edits = mutations(&syntax(Language::C, text));
    assert_eq!(edits.iter().map(|edit| edit.replacement(text)).collect::<Vec<_>>(), ["+"]);
}

#[test]
fn each_kind_of_mutation_is_made() {
    let c = "int f(int a, int b, long c) { if (a && b && c) return 0; c = (long)a << 1ULL; return 48; }";
    let java = "class A { int f(int a, int b) { int c; c = a; b++; return c; } }";
    let python = "def f(a, b):\n    c = 0 <= a < b\n    c += 1\n    return not c";
    for (language, text, kind, expected) in [
        (Language::C, c, EditKind::DropClause, "a && b && c => a && b|a && b => a|a && b => b"),
        (Language::C, c, EditKind::DropCast, "(long)a => a|1ULL => 1"),
        (Language::C, c, EditKind::Cap, "48 => 31|48 => 24|48 => 19|48 => 12"),
        (Language::C, c, EditKind::Variable, "a => b|b => a|a => b"),
        (
            Language::C,
            c,
            EditKind::DropStatement,
            "if (a && b && c) return 0; => ;|c = (long)a << 1ULL; => ;",
        ),
        (Language::Java, java, EditKind::DropStatement, "b++; => ;"),
        (Language::Python, python, EditKind::DropStatement, "c += 1 => pass"),
        (Language::Python, python, EditKind::Variable, "a => b|b => a"),
        (
            Language::Python,
            python,
            EditKind::Operator,
            "<= => <|<= => ==|<= => >=|< => <=|< => >|+= => -=|+= => =|not c => c",
        ),
    ] {
        assert_eq!(changes(language, text, kind).join("|"), expected);
    }
}

#[test]
fn a_new_statement_follows_the_style_of_its_neighbour() {
    for (language, text, expected) in [
        (
            Language::C,
            "void f() {\n\tif (a)\n\t\tg(); // why\n}",
            "void f() {\n\tif (a) {\n\t\tg(); // why\n\t\th;\n\t}\n}",
        ),
        (Language::C, "void f() { if (a) g(); }", "void f() { if (a) { g(); h; } }"),
        (Language::Python, "if a:\n  g()\n", "if a:\n  g()\n  h;\n"),
    ] {
        let syntax = syntax(language, text);
        let call = syntax.all(Kind::Call).next().unwrap().statement().unwrap();
        assert_eq!(Change::apply_to_all([&Change::after(call, "h;")], text), expected);
    }
}
