// Wraps a LeetCode-style source: supplies its headers, calls it for each size given, and sends back each result.
#define NQUEENS_FEWER_HEADERS
#include ".include/bits/stdc++.h"
#undef NQUEENS_FEWER_HEADERS
using namespace std;

namespace nqueens_harness {
struct Json {
    std::string text;

    void add(const std::string& row) {
        text += '"';
        for (char c : row) text += c == '\n' ? "\\n" : c == '"' || c == '\\' ? "?" : std::string(1, c ? c : '.');
        text += '"';
    }
    void add(char cell) { add(std::string(1, cell)); }
    template <class A, class B> void add(const std::pair<A, B>& square) { add(std::vector<long long>{square.first, square.second}); }
    template <class T> auto add(const T& number) -> decltype(void(number + 0LL)) { text += std::to_string(number + 0LL); }
    template <class T> auto add(const T& items) -> decltype(void(items.begin())) {
        text += '[';
        for (const auto& item : items) {
            if (text.back() != '[') text += ',';
            add(item);
        }
        text += ']';
    }
};

// "(call, Json{})" is the JSON of what the call returns. If that is void, the built-in comma gives the empty Json.
template <class T> Json operator,(const T& value, Json json) {
    json.add(value);
    return json;
}

template <class Call> void report(Call call) {
    Json json = (call(), Json{});
    std::cout.flush();
    std::FILE* replies = std::fopen(std::getenv("NQUEENS_REPLIES"), "a");
    std::fprintf(replies, "{\"returned\":%s}\n", json.text.empty() ? "null" : json.text.c_str());
    std::fclose(replies);
}
}

#define main nqueens_submitted_main
#line 1 "{{file}}"
{{source}}
#line 1 "harness"
#undef main
#undef int

int main(int nqueens_count, char** nqueens_sizes) {
    for (int nqueens_i = 1; nqueens_i < nqueens_count; nqueens_i++) {
        nqueens_harness::report([&] { return {{call}}(std::atoi(nqueens_sizes[nqueens_i])); });
    }
}
