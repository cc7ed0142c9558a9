/* The fuzzer's oracle: the sweep of src/solve/frontier.rs, which explains it. Whatever it says is
 * wrong is checked again by tempter's own oracles before it is reported. */

enum { EMPTY, OPENS, CLOSES, ANCHORED };
enum { PLUG_BITS = 2, PLUG_MASK = 3, FRONTIERS = 1 << PLUG_BITS * (MAX_SIDE + 1) };

/* For each frontier, the set of edge counts that reach it, and a list of those that any does. */
typedef struct {
    uint64_t lengths[FRONTIERS];
    uint16_t listed[FRONTIERS];
    int size;
} Layer;

/* The cell being decided, and where its results go. */
typedef struct {
    int left_at, up_at, is_end, can_go_down, can_go_right;
    Layer *next;
    uint64_t paths;
} Site;

static void keep(Layer *layer, int frontier, uint64_t lengths) {
    if (!layer->lengths[frontier]) layer->listed[layer->size++] = (uint16_t)frontier;
    layer->lengths[frontier] |= lengths;
}

/* The frontier after the far end of the strand of `plug`, which was taken out at `at`, becomes `end`. */
static int relabel(int frontier, int at, int plug, int end) {
    for (int depth = 1; depth > 0;) {
        at += plug == OPENS ? PLUG_BITS : -PLUG_BITS;
        int other = frontier >> at & PLUG_MASK;
        if (other == OPENS || other == CLOSES) depth += other == plug ? 1 : -1;
    }
    return (frontier & ~(PLUG_MASK << at)) | end << at;
}

static void lead_on(Site *site, int rest, int plug, uint64_t lengths) {
    if (site->can_go_down) keep(site->next, rest | plug << site->left_at, lengths << 1);
    if (site->can_go_right) keep(site->next, rest | plug << site->up_at, lengths << 1);
}

static void decide(Site *site, int frontier, uint64_t lengths) {
    int left = frontier >> site->left_at & PLUG_MASK, up = frontier >> site->up_at & PLUG_MASK;
    int rest = frontier & ~(PLUG_MASK << site->left_at | PLUG_MASK << site->up_at);
    /* S and D each act as a strand that is anchored already. */
    if (site->is_end) {
        if (left && up) return;
        left |= up;
        up = ANCHORED;
    }
    if (!left && !up) {
        keep(site->next, rest, lengths);
        if (site->can_go_down && site->can_go_right)
            keep(site->next, rest | OPENS << site->left_at | CLOSES << site->up_at, lengths << 2);
    } else if (!left || !up) {
        lead_on(site, rest, left | up, lengths);
    } else if (left == ANCHORED && up == ANCHORED) {
        if (!rest) site->paths |= lengths;
    } else if (left == ANCHORED || up == ANCHORED) {
        keep(site->next, relabel(rest, site->left_at, left == ANCHORED ? up : left, ANCHORED), lengths);
    } else if (left == up) {
        keep(site->next, relabel(rest, site->left_at, left, left), lengths);
    } else if (left == CLOSES) {
        keep(site->next, rest, lengths);
    }
}

/* Bit T is set if the maze has a path of T steps. */
static uint64_t feasible_lengths(const Maze *maze) {
    static Layer layers[2];
    Layer *current = &layers[0];
    Site site = {.next = &layers[1]};
    uint64_t open = open_cells(maze);
    keep(current, 0, 1);
    for (int row = 0; row < maze->rows; row++) {
        for (int col = 0; col < maze->cols; col++) {
            int cell = row * STRIDE + col;
            site.left_at = PLUG_BITS * col;
            site.up_at = site.left_at + PLUG_BITS;
            site.is_end = (ends(maze) & bit(cell)) != 0;
            site.can_go_down = (open & bit(cell + STRIDE)) != 0;
            site.can_go_right = (open & bit(cell + 1)) != 0;
            while (current->size > 0) {
                int frontier = current->listed[--current->size];
                uint64_t lengths = current->lengths[frontier];
                current->lengths[frontier] = 0;
                /* In a new row the sideways plug, now empty, goes back to the left edge. */
                if (col == 0) frontier <<= PLUG_BITS;
                if (open & bit(cell)) decide(&site, frontier, lengths);
                else keep(site.next, frontier, lengths);
            }
            Layer *emptied = current;
            current = site.next;
            site.next = emptied;
        }
    }
    while (current->size > 0) current->lengths[current->listed[--current->size]] = 0;
    return site.paths;
}
