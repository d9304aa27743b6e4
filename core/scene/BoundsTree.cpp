#include "core/scene/BoundsTree.h"

#include <numeric>

namespace railwright {

BoundsTree::BoundsTree(const std::vector<Bounds>& boxes) {
    std::vector<std::uint32_t> order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    m_nodes.reserve(2 * boxes.size());
    if (!order.empty())
        addBranch(boxes, order);
}

void BoundsTree::addBranch(const std::vector<Bounds>& boxes, std::span<std::uint32_t> held) {
    Node node{.size = static_cast<std::uint32_t>(2 * held.size() - 1), .box = held.front()};
    Bounds centres;
    for (const std::uint32_t box : held) {
        node.bounds.add(boxes[box]);
        centres.add(boxes[box].centre());
    }
    m_nodes.push_back(node);
    if (held.size() == 1)
        return;

    const Vec3 spread = centres.high - centres.low;
    const auto widest = std::ranges::max(coordinates, {}, [&](auto axis) { return spread.*axis; });
    const std::size_t half = held.size() / 2;
    std::ranges::nth_element(held, held.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](std::uint32_t box) { return boxes[box].centre().*widest; });
    addBranch(boxes, held.first(half));
    addBranch(boxes, held.subspan(half));
}

} // namespace railwright
