// Put before a solution that is a function, where none of its macros can reach. It includes nothing, so that the
// solution's own includes and their settings decide what compiles. start.cpp does the reading and writing.
namespace gridjudge_call {

int peek();  // the next character that is no separator
int take();
long long take_number();
void put(char letter);
void put_number(long long whole, double exact);
void finish();

inline void put(const char* words) {
    while (*words) put(*words++);
}

// The arguments arrive as JSON, and are read by the types that the function asks for.
template <class Number> void gj_read(Number& value, long) { value = static_cast<Number>(take_number()); }

template <class Item> auto add_letter(Item& items, char letter, int) -> decltype(void(items.back() == letter)) {
    items.push_back(letter);
}
template <class Item> void add_letter(Item&, char, long) {}

template <class List> auto gj_read(List& items, int) -> decltype(void(items.push_back(items.back()))) {
    const bool is_text = peek() == '"';
    take();
    if (is_text) {
        for (int next; (next = take()) != '"' && next >= 0;) add_letter(items, static_cast<char>(next == '\\' ? take() : next), 0);
        return;
    }
    while (peek() != ']') {
        typename List::value_type item{};
        gj_read(item, 0);
        items.push_back(item);
    }
    take();
}

// The answer leaves as JSON too. The overload of the highest rank that compiles is the one that writes it.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class Value> void gj_write(const Value& value);

template <class Number> void write_as(const Number& value, Rank<0>) {
    put_number(static_cast<long long>(value), static_cast<double>(value));
}

inline void write_as(const bool& value, Rank<0>) { put(value ? "true" : "false"); }

inline void write_as(const char* letters, Rank<1>) {
    put('"');
    for (; letters && *letters; put(*letters++))
        if (*letters == '"' || *letters == '\\') put('\\');
    put('"');
}

inline void write_as(char* letters, Rank<2>) { write_as(static_cast<const char*>(letters), Rank<1>()); }

template <class List> auto write_as(const List& items, Rank<1>) -> decltype(void(items.begin())) {
    const char* separator = "";
    put('[');
    for (const typename List::value_type& item : items) {
        put(separator);
        gj_write(item);
        separator = ",";
    }
    put(']');
}

template <class Text> auto write_as(const Text& text, Rank<2>) -> decltype(void(text.c_str())) { gj_write(text.c_str()); }

template <class Value> void gj_write(const Value& value) { write_as(value, Rank<2>()); }

template <class T> struct Plain { typedef T Type; };
template <class T> struct Plain<T&> : Plain<T> {};
template <class T> struct Plain<const T> : Plain<T> {};

template <class Argument> struct Read {
    typename Plain<Argument>::Type value{};
    Read() { gj_read(value, 0); }
};

template <class Result, class... Arguments> struct Call {
    Call(Result (*function)(Arguments...), Read<Arguments>... given) { gj_write(function(given.value...)); }
};

template <class Result, class... Arguments> void call_any(Result (*function)(Arguments...)) {
    take();
    Call<Result, Arguments...>{function, Read<Arguments>()...};  // braces fix the order in which they are read
    finish();
}

template <class Function> void gj_call(Function function, long) { call_any(function); }

// Among overloads of one name, the entry is the one that takes as many arguments as the problem gives.
template <GRIDJUDGE_TYPES> void gj_call(Result (*function)(GRIDJUDGE_PARAMETERS), int) { call_any(function); }

}  // namespace gridjudge_call

void gridjudge_start();
int main() { gridjudge_start(); }
