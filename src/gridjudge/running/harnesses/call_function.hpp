// Appended to a solution that is a function. Every name is prefixed, since the learner's macros are still in force.
#undef main
#undef int
#undef long
#undef size
#include <cstdio>
#include <string>
#include <vector>

namespace gridjudge_call {

// The arguments arrive as JSON, and are read by the types that the function asks for.
inline int gj_peek() {
    int gj_next;
    do gj_next = std::getchar();
    while (gj_next == ' ' || gj_next == ',' || gj_next == '\n');
    return std::ungetc(gj_next, stdin);
}

template <class GjNumber> void gj_read(GjNumber& gj_value) {
    long long gj_number = 0;
    gj_peek();
    if (std::scanf("%lld", &gj_number) == 1) gj_value = static_cast<GjNumber>(gj_number);
}

inline void gj_read(std::string& gj_value) {
    gj_peek();
    std::getchar();
    for (int gj_next; (gj_next = std::getchar()) != '"' && gj_next != EOF;)
        gj_value += static_cast<char>(gj_next == '\\' ? std::getchar() : gj_next);
}

template <class GjItem> void gj_read(std::vector<GjItem>& gj_items) {
    gj_peek();
    std::getchar();
    while (gj_peek() != ']') {
        GjItem gj_item = GjItem();
        gj_read(gj_item);
        gj_items.insert(gj_items.end(), gj_item);
    }
    std::getchar();
}

// The answer leaves as JSON too.
template <class GjNumber> std::string gj_text(const GjNumber& gj_value) {
    const long long gj_whole = static_cast<long long>(gj_value);
    return gj_whole == gj_value ? std::to_string(gj_whole) : std::to_string(gj_value);
}

inline std::string gj_text(bool gj_value) { return gj_value ? "true" : "false"; }

inline std::string gj_text(const std::string& gj_value) {
    std::string gj_all = "\"";
    for (char gj_one : gj_value) {
        if (gj_one == '"' || gj_one == '\\') gj_all += '\\';
        gj_all += gj_one;
    }
    return gj_all + '"';
}

inline std::string gj_text(const char* gj_value) { return gj_text(std::string(gj_value)); }

template <class GjItem> std::string gj_text(const std::vector<GjItem>& gj_items) {
    std::string gj_all, gj_comma;
    for (const GjItem& gj_item : gj_items) {
        gj_all += gj_comma + gj_text(gj_item);
        gj_comma = ",";
    }
    return "[" + gj_all + "]";
}

template <class GjArgument> struct GjRead {
    typename std::decay<GjArgument>::type gj_value{};
    GjRead() { gj_read(gj_value); }
};

// Braces fix the order in which the arguments are read.
template <class GjResult, class... GjArguments> struct GjCall {
    std::string gj_answer;
    GjCall(GjResult (*gj_function)(GjArguments...), GjRead<GjArguments>... gj_given)
        : gj_answer(gj_text(gj_function(gj_given.gj_value...))) {}
};

template <class GjResult, class... GjArguments> void gj_call_any(GjResult (*gj_function)(GjArguments...)) {
    gj_peek();
    std::getchar();
    const GjCall<GjResult, GjArguments...> gj_done{gj_function, GjRead<GjArguments>()...};
    if (std::FILE* gj_result = std::fopen("../result", "w")) {
        std::fputs(gj_done.gj_answer.c_str(), gj_result);
        std::fclose(gj_result);
    }
}

template <class GjFunction> void gj_call(GjFunction gj_function, long) { gj_call_any(gj_function); }

// Among overloads of one name, the entry is the one that takes as many arguments as the problem gives.
template <GRIDJUDGE_TYPES> void gj_call(GjResult (*gj_function)(GRIDJUDGE_PARAMETERS), int) {
    gj_call_any(gj_function);
}

}  // namespace gridjudge_call

int main() { gridjudge_call::gj_call(GRIDJUDGE_FUNCTION, 0); }
