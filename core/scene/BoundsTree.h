#pragma once

#include "core/base/Maths.h"

#include <cstdint>
#include <span>
#include <vector>

namespace railwright {

/// A bounding volume hierarchy over a list of boxes, so that a query among thousands of props looks at only a few.
class BoundsTree {
public:
    explicit BoundsTree(const std::vector<Bounds>& boxes);

    /// Calls `visit` with the index of each box that `touches` accepts, from the lowest index up. `touches` must also
    /// accept every box that contains an accepted box.
    template <class Touches, class Visit>
    void forEach(const Touches& touches, const Visit& visit) const {
        constexpr std::size_t usualMost = 32;
        std::array<std::uint32_t, usualMost> few; // NOLINT(*-member-init): only the first `count` are read.
        std::vector<std::uint32_t> many;
        std::size_t count = 0;
        for (std::size_t at = 0; at < m_nodes.size();) {
            const Node& node = m_nodes[at];
            const bool touched = touches(node.bounds);
            if (touched && node.size == 1) {
                if (count == usualMost)
                    many.assign(few.begin(), few.end());
                (count < usualMost ? few[count] : many.emplace_back()) = node.box;
                ++count;
            }
            at += touched ? 1 : node.size;
        }
        const std::span found(many.empty() ? few.data() : many.data(), count);
        std::ranges::sort(found);
        for (const std::uint32_t box : found)
            visit(box);
    }

private:
    /// A node of the tree. Nodes are stored depth first, so skipping `size` nodes skips a whole branch.
    struct Node {
        Bounds bounds;
        std::uint32_t size = 1; ///< The number of nodes in this node's branch, including this node.
        std::uint32_t box = 0;  ///< The index of a leaf's box.
    };

    void addBranch(const std::vector<Bounds>& boxes, std::span<std::uint32_t> held);

    std::vector<Node> m_nodes;
};

} // namespace railwright
