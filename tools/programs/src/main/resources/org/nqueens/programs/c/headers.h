// Stands in for bits/stdc++.h, which only GNU's library has.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#if __cplusplus >= 202002L
#include <bit>
#include <ranges>
#include <span>
#endif
#ifndef NQUEENS_FEWER_HEADERS // these are slow to compile, and an answer for LeetCode has no use for them
#include <chrono>
#include <fstream>
#include <future>
#include <iomanip>
#endif
