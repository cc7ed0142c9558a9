//! What a program's variables and functions are for. This is learnt from how they are used, and
//! never from their names. If a role is not found, only the candidates that need it are lost.

use crate::syntax::{Change, FUNCTION_NAME, Kind, Language, Node, Syntax};

/// A row and a column, as the program writes them.
pub type RowAndColumn<'a> = [&'a str; 2];

pub struct Roles<'a> {
    pub header: Option<Header<'a>>,
    /// The comparison with `'S'`, or its `case`.
    pub start_test: Option<Node<'a>>,
    pub start: Option<RowAndColumn<'a>>,
    pub door: Option<RowAndColumn<'a>>,
    /// Some use of the array that holds the maze's characters.
    pub grid: Option<CellUse<'a>>,
    pub search: Option<Recursion<'a>>,
}

/// Where N, M and T are read, or are given to the function.
pub struct Header<'a> {
    pub rows: Node<'a>,
    pub cols: Node<'a>,
    pub steps: Node<'a>,
}

/// An expression such as `grid[row][col]`.
#[derive(Clone, Copy)]
pub struct CellUse<'a> {
    pub node: Node<'a>,
    pub array: Node<'a>,
    pub row: Node<'a>,
    pub col: Node<'a>,
}

/// The function that walks through the maze.
pub struct Recursion<'a> {
    pub function: Node<'a>,
    pub body: Node<'a>,
    /// Its calls to itself.
    pub calls: Vec<Node<'a>>,
    /// The call that starts the search, from outside the function.
    pub entry_call: Option<Node<'a>>,
    parameters: Vec<&'a str>,
    /// The indices of the parameters that hold the row and the column.
    position: Option<[usize; 2]>,
    /// The index of the parameter that counts the steps, and whether it counts up.
    counter: Option<(usize, bool)>,
}

impl<'a> Roles<'a> {
    pub fn of(syntax: &'a Syntax) -> Self {
        let (start_test, door_tests) = (tests_for('S', syntax).next(), tests_for('D', syntax));
        let tests = "SDX.".chars().flat_map(|symbol| tests_for(symbol, syntax));
        Self {
            header: Header::of(syntax),
            start_test,
            start: start_test.and_then(recorded_position),
            door: door_tests.filter_map(recorded_position).next(),
            grid: tests.flat_map(Node::parts).find_map(CellUse::of),
            search: Recursion::of(syntax),
        }
    }

    /// Returns the names of N, M and T, or none if the header was not found.
    pub fn header_names(&self) -> Vec<&'a str> {
        self.header.iter().flat_map(|it| [it.rows, it.cols, it.steps]).map(Node::text).collect()
    }

    pub fn is_grid(&self, array: &str) -> bool {
        self.grid.is_some_and(|grid| grid.array.text() == array)
    }

    /// Returns the statements that are done once for each case.
    pub fn case_block(&self) -> Option<Node<'a>> {
        match self.scan() {
            Some(scan) => scan.parent(),
            None => self.search.as_ref()?.entry_call?.enclosing(Kind::Block),
        }
    }

    /// Returns the loops that look through the maze for S.
    pub fn scan(&self) -> Option<Node<'a>> {
        let reads_header = |outer_loop: Node<'_>| {
            self.header.as_ref().is_some_and(|it| outer_loop.holds(it.steps))
        };
        let loops = self.start_test?.ancestors().filter(|outer| outer.is(Kind::Loop));
        loops.take(2).filter(|&outer_loop| !reads_header(outer_loop)).last()
    }

    /// Returns whether rows and columns are counted from 1.
    pub fn counts_from_one(&self) -> bool {
        let first = self.scan().and_then(|scan| scan.below(Kind::Number).next());
        first.is_some_and(|first| first.text() == "1")
    }

    /// Returns where the search starts.
    pub fn origin(&self) -> Option<RowAndColumn<'a>> {
        let search = self.search.as_ref()?;
        search.position_in(search.entry_call?).or(self.start)
    }
}

impl<'a> Header<'a> {
    fn of(syntax: &'a Syntax) -> Option<Self> {
        let function = syntax.all(Kind::Function).find(|function| function.is_named(FUNCTION_NAME));
        let numbers: Vec<Node<'a>> = match function {
            Some(function) => parameters(function),
            None => syntax.nodes().flat_map(numbers_read_by).collect(),
        };
        let [rows, cols, steps] = *numbers.first_chunk()?;
        Some(Self { rows, cols, steps })
    }
}

/// Returns the variables that `node` reads numbers into.
fn numbers_read_by(node: Node<'_>) -> Vec<Node<'_>> {
    let name = node.function_name().filter(|_| node.is(Kind::Call)).map_or("", Node::text);
    if name.contains("scanf") {
        let addresses = node.arguments().into_iter().filter(|argument| argument.operator() == "&");
        return addresses.filter_map(|address| address.parts().next()).collect();
    }
    let is_on_cin = |node: Node<'_>| node.operator() == ">>" && node.text().contains("cin");
    if node.is(Kind::Binary) && is_on_cin(node) && !node.parent().is_some_and(is_on_cin) {
        let shifts = node.below(Kind::Binary).filter_map(|shift| shift.part("right"));
        let mut targets: Vec<Node<'_>> = shifts.collect();
        targets.sort_by_key(|target| target.start());
        return targets;
    }
    let (target, value) = match node.kind() {
        Kind::Assignment => (node.part("left"), node.part("right")),
        _ => (node.part("name").or(node.part("pattern")), node.part("value")),
    };
    let converts =
        |word: Node<'_>| matches!(word.text(), "int" | "nextInt" | "parseInt" | "nval" | "parse");
    match target.zip(value).filter(|_| !node.syntax.language.is_c_or_cpp()) {
        Some((target, value)) if value.below(Kind::Name).any(converts) && !value.is(Kind::List) => {
            if is_tuple(target) {
                target.parts().collect()
            } else {
                vec![target]
            }
        }
        _ => Vec::new(),
    }
}

/// Returns whether the target of an assignment is several names, as in `n, m = ...`.
fn is_tuple(target: Node<'_>) -> bool {
    target.is(Kind::Other)
}

/// Returns each comparison of a cell with `symbol`.
fn tests_for(symbol: char, syntax: &Syntax) -> impl Iterator<Item = Node<'_>> {
    let literals = syntax.all(Kind::Text).filter(move |text| cell_symbol(*text) == Some(symbol));
    literals.filter_map(Node::parent).filter(|test| !test.is(Kind::Assignment))
}

/// Returns the character of a literal that holds just one.
pub fn cell_symbol(literal: Node<'_>) -> Option<char> {
    match literal.text().chars().collect::<Vec<char>>()[..] {
        [_, symbol, _] | ['b', _, symbol, _] => Some(symbol),
        _ => None,
    }
}

/// Returns the variables that are given the row and the column of the cell that `test` has found.
fn recorded_position(test: Node<'_>) -> Option<RowAndColumn<'_>> {
    let branch = test.statement()?;
    let branch = if test.is(Kind::Binary) { branch.body()? } else { test };
    let [row, col] = scanned_position(test)?;
    let given = |wanted: &str| {
        branch.below(Kind::Assignment).find_map(|assignment| {
            let (left, right) = assignment.sides()?;
            let pairs = [(left, right)].into_iter().chain(left.parts().zip(right.parts()));
            let mut pairs = pairs.filter(|(left, _)| !is_tuple(*left));
            pairs.find(|(_, value)| value.text() == wanted).map(|(target, _)| target.text())
        })
    };
    Some([given(row)?, given(col)?])
}

/// Returns the counters of the two loops that `test` is in.
pub fn scanned_position(test: Node<'_>) -> Option<RowAndColumn<'_>> {
    let loops = test.ancestors().filter(|outer| outer.is(Kind::Loop));
    let mut counters = loops.filter_map(|outer_loop| {
        outer_loop.below(Kind::Name).find(|name| name.start() > outer_loop.start())
    });
    let (col, row) = (counters.next()?, counters.next()?);
    Some([row.text(), col.text()])
}

impl<'a> CellUse<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
        let (inner, col) = match node.kind() {
            Kind::Index => (node.parts().next()?, node.parts().nth(1)?),
            Kind::Call if node.is_named("charAt") => {
                (node.part("object")?, *node.arguments().first()?)
            }
            _ => return None,
        };
        let mut parts = inner.parts().filter(|_| inner.is(Kind::Index));
        Some(Self { node, array: parts.next()?, row: parts.next()?, col })
    }

    pub fn position(self) -> RowAndColumn<'a> {
        [self.row.text(), self.col.text()]
    }

    /// Returns the same expression for another cell.
    pub fn at(self, [row, col]: RowAndColumn<'_>) -> String {
        let changes = [Change::replace(self.row, row), Change::replace(self.col, col)];
        Change::apply(&changes, &self.node.syntax.text, self.node.range())
    }
}

impl<'a> Recursion<'a> {
    fn of(syntax: &'a Syntax) -> Option<Self> {
        let recursions = syntax.all(Kind::Function).filter_map(Self::of_function);
        recursions.min_by_key(|it| (it.counter.is_none(), it.position.is_none()))
    }

    fn of_function(function: Node<'a>) -> Option<Self> {
        let (name, body) = (function.function_name()?.text(), function.body()?);
        let all_calls = function.syntax.all(Kind::Call).filter(|call| call.is_named(name));
        let (calls, outside): (Vec<Node<'a>>, Vec<Node<'a>>) =
            all_calls.partition(|&call| body.holds(call));
        let parameters: Vec<&str> = parameters(function).into_iter().map(Node::text).collect();
        let passed = |index: usize| -> Vec<String> {
            let arguments = calls.iter().filter_map(|call| call.arguments().get(index).copied());
            arguments.map(|argument| argument.text().replace(' ', "")).collect()
        };
        let counts = |index: usize, sign: char| {
            let parameter = parameters[index];
            let forms = [
                format!("{parameter}{sign}1"),
                format!("{parameter}{sign}{sign}"),
                format!("{sign}{sign}{parameter}"),
            ];
            passed(index).iter().all(|argument| forms.contains(argument))
        };
        let counter = (0..parameters.len()).find_map(|index| {
            let counts_up = counts(index, '+');
            (counts_up || counts(index, '-')).then_some((index, counts_up))
        });
        let moves = |&index: &usize| {
            counter.is_none_or(|(counter_index, _)| counter_index != index)
                && passed(index).iter().any(|argument| argument != parameters[index])
        };
        let moving: Vec<usize> = (0..parameters.len()).filter(moves).collect();
        let (position, entry_call) = (moving.first_chunk().copied(), outside.first().copied());
        let is_recursive = !calls.is_empty();
        let recursion = Self { function, body, calls, entry_call, parameters, position, counter };
        is_recursive.then_some(recursion)
    }

    /// Returns the cell that the walk is on.
    pub fn here(&self) -> Option<RowAndColumn<'a>> {
        Some(self.position?.map(|index| self.parameters[index]))
    }

    /// Returns the cell that `call` goes to.
    pub fn position_in(&self, call: Node<'a>) -> Option<RowAndColumn<'a>> {
        let (arguments, [row, col]) = (call.arguments(), self.position?);
        Some([arguments.get(row)?.text(), arguments.get(col)?.text()])
    }

    /// Returns the name of the count of steps, and whether it counts up.
    pub fn counter(&self) -> Option<(&'a str, bool)> {
        self.counter.map(|(index, counts_up)| (self.parameters[index], counts_up))
    }

    /// Returns what it compares the position with, to see whether the walk is at D.
    pub fn door(&self) -> Option<RowAndColumn<'a>> {
        let [row, col] = self.here()?;
        Some([self.compared_with(row)?, self.compared_with(col)?])
    }

    /// Returns the value that the count of steps has after T of them.
    pub fn goal(&self) -> Option<&'a str> {
        self.compared_with(self.counter()?.0)
    }

    fn compared_with(&self, parameter: &str) -> Option<&'a str> {
        let tests = self.body.below(Kind::Binary).filter(|test| test.operator() == "==");
        let sides = tests.filter_map(Node::sides);
        let mut both_ways = sides.flat_map(|(left, right)| [(left, right), (right, left)]);
        both_ways.find(|(side, _)| side.text() == parameter).map(|(_, other)| other.text())
    }

    pub fn returns_a_value(&self) -> bool {
        match self.function.syntax.language {
            Language::Python => self.body.below(Kind::Return).any(|exit| exit.parts().count() > 0),
            Language::Rust => self.function.part("return_type").is_some(),
            _ => self.function.part("type").is_some_and(|returned| returned.text() != "void"),
        }
    }
}

/// Returns the names of its parameters.
fn parameters(function: Node<'_>) -> Vec<Node<'_>> {
    let list = function.descendants().find(|node| node.role() == "parameters");
    let names = list.into_iter().flat_map(Node::parts).filter_map(|one| {
        one.part("declarator").or(one.part("name")).unwrap_or(one).below(Kind::Name).next()
    });
    names.filter(|name| name.text() != "self").collect()
}
