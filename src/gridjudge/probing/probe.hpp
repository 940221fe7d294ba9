// Put before a solution. It includes as little as it can, so that no library name collides with the learner's.
// probing/__init__.py has the protocol.
#include <initializer_list>
#include <stdio.h>
#include <stdlib.h>
#include <type_traits>
#include <utility>

namespace gridjudge_probe {

const int DEEPEST = 6, MOST_ITEMS = 2000, MOST_FOLLOWED = 64, MOST_LOOPS = 1024, TEXT_BYTES = 1 << 22;
const int SPEED = 50;  // how many rounds of a loop take as long as one in Python
static char followed[MOST_FOLLOWED][200], text[TEXT_BYTES];
static int followed_count, reach, most_rounds, first_round, last_round, nesting, clock_loops[2], used;
static long long budget;
static FILE* collected;

inline bool same(const char* one, const char* other) {
    while (*one && *one == *other) ++one, ++other;
    return *one == *other;
}

inline void put(const char* words) {
    while (*words && used < TEXT_BYTES - 1) text[used++] = *words++;
    text[used] = 0;
}

inline void put_number(long long number) {
    char digits[24] = {};
    char* start = digits + 23;
    for (long long rest = number; rest || !*start; rest /= 10) *--start = '0' + (rest < 0 ? -(rest % 10) : rest % 10);
    if (number < 0) *--start = '-';
    put(start);
}

// Before an item of the open list or object.
inline void separate() {
    if (text[used - 1] != '{' && text[used - 1] != '[') put(",");
}

// The overload of the highest rank that compiles is the one that describes a type.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class T> void write(const T& value, int depth);

template <class T> void write_array(const T* first, const size_t* sizes, int dimensions, int depth, bool flat) {
    size_t stride = 1, most = flat ? reach * reach : reach;
    for (int i = 1; i < dimensions; ++i) stride *= sizes[i];
    put("[");
    for (size_t i = 0; i < sizes[0] && i < most; ++i) {
        separate();
        if (dimensions == 1) write(first[i], depth + 1);
        else write_array(first + i * stride, sizes + 1, dimensions - 1, depth + 1, false);
    }
    put("]");
}

template <class T> auto write_as(const T& value, int, Rank<6>) -> typename std::enable_if<std::is_arithmetic<T>::value>::type {
    put_number(static_cast<long long>(value));
}

template <class T, size_t N> void write_as(const T (&items)[N], int depth, Rank<6>) {
    const size_t size = N;
    write_array(items, &size, 1, depth, !std::is_array<T>::value);
}

// Only blocks that new handed out are followed: any other pointer may be stray, and its length is unknown.
struct Block { const void* start; size_t bytes; };
const int BLOCKS = 1 << 14;
static Block blocks[BLOCKS];
inline Block& block_at(const void* start) { return blocks[(reinterpret_cast<size_t>(start) >> 4) % BLOCKS]; }

template <class T> auto write_as(T* const& pointer, int depth, Rank<5>) -> decltype(void(sizeof(T[1]))) {
    const size_t count = pointer && block_at(pointer).start == pointer ? block_at(pointer).bytes / sizeof(T) : 0;
    if (count == 1 && std::is_class<T>::value) write(*pointer, depth);
    else write_array(pointer, &count, 1, depth, true);
}

template <class T> auto write_as(const T& map, int depth, Rank<4>) -> decltype(put_number(typename T::key_type()), void(map.begin()->second)) {
    put("{");
    for (const auto& entry : map) {
        separate();
        put("\"");
        put_number(entry.first);
        put("\":");
        write(entry.second, depth + 1);
    }
    put("}");
}

template <class T> auto write_as(const T& items, int depth, Rank<3>) -> decltype(void(items.begin() != items.end())) {
    int count = 0;
    put("[");
    for (auto item = items.begin(), end = items.end(); item != end && count < MOST_ITEMS; ++item, ++count) {
        separate();
        write(*item, depth + 1);
    }
    put("]");
}

template <class T> auto write_as(const T& queue, int depth, Rank<2>) -> decltype(void(sizeof(typename T::container_type))) {
    write(queue.c, depth);
}

// A tuple is read with get, which is looked up among the library's names once the tuple's type is known.
template <int> void get();
template <size_t I, class T> auto write_parts(const T& tuple, int depth) -> typename std::enable_if<I == std::tuple_size<T>::value>::type {}
template <size_t I, class T> auto write_parts(const T& tuple, int depth) -> typename std::enable_if<(I < std::tuple_size<T>::value)>::type {
    separate();
    write(get<I>(tuple), depth + 1);
    write_parts<I + 1>(tuple, depth);
}

#define GRIDJUDGE_DECLARE(name) \
    template <class T> auto member_##name(const T& value, int depth, int) -> decltype(void(value.name)) { \
        separate(); \
        put("\"." #name "\":"); \
        write(value.name, depth + 1); \
    } \
    template <class T> void member_##name(const T&, int, long) {}
#define GRIDJUDGE_WRITE(name) member_##name(value, depth, 0);
GRIDJUDGE_MEMBERS(GRIDJUDGE_DECLARE)

template <class T> struct IsPair : std::false_type {};
template <class A, class B> struct IsPair<std::pair<A, B> > : std::true_type {};

template <class T> auto write_as(const T& tuple, int depth, Rank<1>) -> typename std::enable_if<!IsPair<T>::value && std::tuple_size<T>::value>::type {
    put("[");
    write_parts<0>(tuple, depth);
    put("]");
}

template <class T> void write_as(const T& value, int depth, Rank<0>) {
    put("{");
    GRIDJUDGE_MEMBERS(GRIDJUDGE_WRITE)
    put("}");
}

template <class T> void write(const T& value, int depth) {
    if (depth > DEEPEST + 1) put("null");
    else write_as(value, depth, Rank<6>());
}

// Enlisted just after a variable is declared, so that it ends just before it.
struct Variable {
    const char* name;
    const void* first;
    size_t sizes[DEEPEST];
    int dimensions;
    void (*write_value)(const Variable&);
    Variable* older;
    unsigned long long seen;  // a hash of the text that was last recorded

    static Variable*& newest() {
        static Variable* variable;
        return variable;
    }

    template <class T> static void write_typed(const Variable& self) {
        const T* first = static_cast<const T*>(self.first);
        if (self.dimensions) write_array(first, self.sizes, self.dimensions, 1, self.dimensions == 1);
        else write(*first, 1);
    }

    template <class T> Variable(const char* label, const T& value, std::initializer_list<size_t> shape)
        : name(label), first(&value), dimensions(0), write_value(write_typed<T>), older(newest()), seen(0) {
        for (size_t size : shape) sizes[dimensions++] = size;
        newest() = this;
    }

    ~Variable() { newest() = older; }

    bool is_wanted() const {
        for (int i = 0; i < followed_count; ++i)
            if (same(followed[i], name)) return true;
        return !followed_count;
    }

    // Adds it to the text, if it has changed.
    void record() {
        const int before = used;
        separate();
        put("\"");
        put(name);
        put("\":");
        const int start = used;
        write_value(*this);
        unsigned long long hash = 1;
        for (int i = start; i < used; ++i) hash = (hash ^ text[i]) * 1099511628211ULL;
        if (hash == seen || used >= TEXT_BYTES - 1) text[used = before] = 0;
        seen = hash;
    }
};

inline void look(const char* kind, int number) {
    used = 0;
    put("{");
    for (Variable* variable = Variable::newest(); variable; variable = variable->older)
        if (variable->is_wanted()) variable->record();
    if (used == 1 && same(kind, "line")) return;
    fprintf(collected, "[\"%s\",%d,%s}]\n", kind, number, text);
    fflush(collected);
}

static int loop_depth, clock_depth, clock_round, rounds[MOST_LOOPS], exits[MOST_LOOPS];
static bool closely;

inline void at(int line) {
    if (closely && loop_depth - clock_depth <= nesting) look("line", line);
}

inline bool tested(int line, bool outcome) {
    at(line);
    return outcome;
}

inline bool is_clock(int loop) { return loop == clock_loops[0] || loop == clock_loops[1]; }

[[noreturn]] inline void give_up();

inline void head(int loop) {
    if (--budget < 0) give_up();
    ++rounds[loop % MOST_LOOPS];
    if (!is_clock(loop)) return at(0);
    clock_depth = loop_depth;
    closely = first_round <= ++clock_round && clock_round <= last_round;
    if (clock_round <= most_rounds) look("head", loop);
}

struct Loop {
    const int number, first_line, last_line;
    const long long budget_at_entry;
    Loop* const outer;

    static Loop*& innermost() {
        static Loop* loop;
        return loop;
    }

    Loop(int loop, int first, int last)
        : number(loop), first_line(first), last_line(last), budget_at_entry(budget), outer(innermost()) {
        innermost() = this;
        ++loop_depth;
    }

    ~Loop() { end(); }

    void end() {
        innermost() = outer;
        --loop_depth;
        if (is_clock(number)) {
            closely = false;
            if (clock_round <= most_rounds) look("exit", number);
        } else if (clock_loops[0]) {
            at(0);
        } else if (++exits[number % MOST_LOOPS] <= 2) {
            fprintf(collected, "[\"ran\",%d,[%d,%d]]\n", number, rounds[number % MOST_LOOPS], int(budget_at_entry - budget));
            fflush(collected);
        }
    }
};

inline void give_up() {
    for (Loop* loop = Loop::innermost(); loop; loop = loop->outer)
        fprintf(collected, "[\"stuck\",%d,[%d,%d]]\n", loop->first_line, loop->last_line, int(loop->budget_at_entry - budget));
    fflush(collected);
    _Exit(1);
}

static struct Opening {
    Opening() {
        FILE* request = (fopen)("../request", "r");  // in brackets, it is not redirected as the solution's are
        int python_budget = 0;
        for (int* number : {&reach, &python_budget, &most_rounds, &first_round, &last_round, &nesting, clock_loops, clock_loops + 1})
            if (fscanf(request, "%d", number) != 1) abort();
        while (followed_count < MOST_FOLLOWED && fscanf(request, "%199s", followed[followed_count]) == 1) ++followed_count;
        fclose(request);
        budget = 1LL * SPEED * python_budget;
        closely = first_round == 0;
        collected = (fopen)("../collected", "w");
    }
} opening;

// exit() leaves loops standing, so they are ended here.
[[noreturn]] inline void leave(int status) {
    while (Loop::innermost()) Loop::innermost()->end();
    exit(status);
}

}  // namespace gridjudge_probe

// Nothing is freed, so a pointer that was once valid stays safe to follow.
void* operator new(size_t bytes) {
    void* start = calloc(bytes + 1, 1);
    if (!start) abort();
    gridjudge_probe::block_at(start) = gridjudge_probe::Block{start, bytes};
    return start;
}
void operator delete(void*) noexcept {}
void operator delete(void*, size_t) noexcept {}
