// Put before a solution. It includes as little as it can, so that no library name collides with the learner's.
#include <initializer_list>
#include <stdio.h>
#include <stdlib.h>
#include <type_traits>
#include <utility>

namespace gridjudge_probe {

const int DEEPEST = 6, MOST_ITEMS = 2000, LONGEST_FLAT_ARRAY = 128, TEXT_BYTES = 1 << 22;
static char path[DEEPEST + 2][200], text[TEXT_BYTES], seen[TEXT_BYTES];
static int path_length, reach, used;
static FILE* collected;

inline bool same(const char* one, const char* other) {
    while (*one && *one == *other) ++one, ++other;
    return *one == *other;
}

inline void put(const char* words) {
    while (*words && used < TEXT_BYTES - 1) text[used++] = *words++;
    text[used] = 0;
}

struct Digits {
    char words[24];
    explicit Digits(long long number) { snprintf(words, sizeof words, "%lld", number); }
};

// Starts a member of the open object, unless the request's path leads elsewhere.
inline bool enter(const char* key, int depth) {
    if (depth > DEEPEST || (depth < path_length && !same(path[depth], key))) return false;
    put(text[used - 1] == '{' ? "\"" : ",\"");
    put(key);
    put("\":");
    return true;
}

// The overload of the highest rank that compiles is the one that describes a type.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class T> void write(const T& value, int depth);

template <class T> void write_array(const T* first, const size_t* sizes, int dimensions, int depth, bool flat) {
    size_t stride = 1, most = flat ? LONGEST_FLAT_ARRAY : reach < 8 ? 8 : reach;
    for (int i = 1; i < dimensions; ++i) stride *= sizes[i];
    put("{");
    for (size_t i = 0; i < sizes[0] && i < most; ++i) {
        if (!enter(Digits(i).words, depth)) continue;
        if (dimensions == 1) write(first[i], depth + 1);
        else write_array(first + i * stride, sizes + 1, dimensions - 1, depth + 1, false);
    }
    put("}");
}

template <class T> auto write_as(const T& value, int, Rank<6>) -> typename std::enable_if<std::is_arithmetic<T>::value>::type {
    put(Digits(static_cast<long long>(value)).words);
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

template <class T> auto write_as(const T& map, int depth, Rank<4>) -> decltype(void(Digits(typename T::key_type())), void(map.begin()->second)) {
    put("{");
    for (const auto& entry : map)
        if (enter(Digits(entry.first).words, depth)) write(entry.second, depth + 1);
    put("}");
}

template <class T> auto write_as(const T& items, int depth, Rank<3>) -> decltype(void(items.begin() != items.end())) {
    int at = 0;
    put("{");
    for (auto item = items.begin(); item != items.end() && at < MOST_ITEMS; ++item)
        if (enter(Digits(at++).words, depth)) write(*item, depth + 1);
    put("}");
}

template <class T> auto write_as(const T& queue, int depth, Rank<2>) -> decltype(void(sizeof(typename T::container_type))) {
    write(queue.c, depth);
}

// A tuple is read with get, which is looked up among the library's names once the tuple's type is known.
template <int> void get();
template <size_t I, class T> auto write_parts(const T& tuple, int depth) -> typename std::enable_if<I == std::tuple_size<T>::value>::type {}
template <size_t I, class T> auto write_parts(const T& tuple, int depth) -> typename std::enable_if<(I < std::tuple_size<T>::value)>::type {
    if (enter(Digits(I).words, depth)) write(get<I>(tuple), depth + 1);
    write_parts<I + 1>(tuple, depth);
}

#define GRIDJUDGE_DECLARE(name) \
    template <class T> auto member_##name(const T& value, int depth, int) -> decltype(void(value.name)) { \
        if (enter("." #name, depth)) write(value.name, depth + 1); \
    } \
    template <class T> void member_##name(const T&, int, long) {}
#define GRIDJUDGE_WRITE(name) member_##name(value, depth, 0);
GRIDJUDGE_MEMBERS(GRIDJUDGE_DECLARE)

template <class T> struct IsPair : std::false_type {};
template <class A, class B> struct IsPair<std::pair<A, B> > : std::true_type {};

template <class T> auto write_as(const T& tuple, int depth, Rank<1>) -> typename std::enable_if<!IsPair<T>::value && std::tuple_size<T>::value>::type {
    put("{");
    write_parts<0>(tuple, depth);
    put("}");
}

template <class T> void write_as(const T& value, int depth, Rank<0>) {
    put("{");
    GRIDJUDGE_MEMBERS(GRIDJUDGE_WRITE)
    put("}");
}

template <class T> void write(const T& value, int depth) { write_as(value, depth, Rank<6>()); }

// Enlisted just after a variable is declared, so that it ends just before it, and can take its last value.
struct Variable {
    const char* name;
    const void* first;
    size_t sizes[DEEPEST];
    int dimensions;
    void (*write_value)(const Variable&);
    Variable* older;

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
        : name(label), first(&value), dimensions(0), write_value(write_typed<T>), older(newest()) {
        for (size_t size : shape) sizes[dimensions++] = size;
        newest() = this;
    }

    ~Variable() {
        if (!path_length) record(0);
        newest() = older;
    }

    void record(int line) const {
        used = 0;
        write_value(*this);
        if (used >= TEXT_BYTES - 1 || (path_length && same(text, seen))) return;
        fprintf(collected, "[%d,{\"%s\":%s}]\n", line, name, text);
        fflush(collected);
        for (int i = 0; path_length && i <= used; ++i) seen[i] = text[i];
    }
};

inline void at(int line) {
    for (Variable* variable = Variable::newest(); variable && path_length; variable = variable->older)
        if (same(variable->name, path[0])) return variable->record(line);
}

inline bool tested(int line, bool outcome) {
    at(line);
    return outcome;
}

static struct Opening {
    Opening() {
        FILE* request = fopen("../request", "r");
        if (fscanf(request, "%d", &reach) == 1)
            while (path_length < DEEPEST + 2 && fscanf(request, "%199s", path[path_length]) == 1) ++path_length;
        fclose(request);
        collected = fopen("../collected", "w");
    }
} opening;

// exit() leaves locals standing, so they are taken here, before the globals end.
inline void leave(int status) {
    for (Variable* variable = Variable::newest(); variable && !path_length; variable = variable->older) variable->record(0);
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
