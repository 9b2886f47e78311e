// pickup with Boost.Polygon. Usage: boost CASE.json, with the keys in argument order.
#include <algorithm>
#include <boost/polygon/polygon.hpp>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace gtl = boost::polygon;
using Point = gtl::point_data<int>;
using Island = gtl::polygon_90_with_holes_data<int>;

static std::vector<int> read_integers(const char* path) {
    std::string text(std::filesystem::file_size(path), ' ');
    std::ifstream(path, std::ios::binary).read(text.data(), static_cast<std::streamsize>(text.size()));
    std::vector<int> integers;
    const char* const end = text.data() + text.size();
    for (const char* cursor = text.data(); cursor < end; ++cursor) {
        int value = 0;
        const auto parsed = std::from_chars(cursor, end, value);
        if (parsed.ec == std::errc()) integers.push_back(value);
        cursor = parsed.ptr;
    }
    return integers;
}

// -1 unless both points are on the island's outline.
static long long shorter_way(const Island& island, Point start, Point item) {
    std::vector<Point> outline(island.begin(), island.end());
    outline.push_back(outline.front());
    long long perimeter = 0, to_start = -1, to_item = -1;
    for (auto from = outline.begin(); from + 1 != outline.end(); ++from) {
        const long long length = gtl::manhattan_distance(from[0], from[1]);
        const auto offset = [&](Point point, long long so_far) {
            const long long along = gtl::manhattan_distance(from[0], point);
            return along + gtl::manhattan_distance(point, from[1]) == length ? perimeter + along : so_far;
        };
        to_start = offset(start, to_start);
        to_item = offset(item, to_item);
        perimeter += length;
    }
    const long long one_way = std::llabs(to_start - to_item);
    return std::min(to_start, to_item) < 0 ? -1 : std::min(one_way, perimeter - one_way);
}

int main(int count, char** arguments) {
    if (count != 2) return 2;
    const std::vector<int> integers = read_integers(arguments[1]);
    const auto ends = integers.end() - 4;
    gtl::polygon_90_set_data<int> terrain;
    for (auto box = integers.begin(); box != ends; box += 4) terrain.insert(gtl::rectangle_data<int>(box[0], box[1], box[2], box[3]));
    std::vector<Island> islands;
    terrain.get(islands);
    long long answer = -1;
    for (auto island = islands.begin(); island != islands.end() && answer < 0; ++island) {
        answer = shorter_way(*island, Point(ends[0], ends[1]), Point(ends[2], ends[3]));
    }
    std::printf("%lld\n", answer);
    std::fflush(stdout);
    std::_Exit(0);  // Freeing millions of holes is no part of the answer.
}
