#include "core/io/level/Hierarchy.h"

#include "core/base/Error.h"

#include <algorithm>
#include <fmt/format.h>
#include <unordered_map>

namespace railwright {

void requireShallow(std::size_t depth) {
    if (depth > deepestHierarchy)
        throw Error(
            fmt::format("its nodes are nested more than {} deep. Flatten it before exporting", deepestHierarchy));
}

std::size_t depthOfHierarchy(const std::vector<ParentLink>& links) {
    constexpr double mostCopies = 2e6;
    struct Node {
        std::vector<Node*> children;
        std::size_t parentsLeft = 0;
        std::size_t depth = 0;
        double copies = 0; ///< How many times the node is shown: once for each path down to it.
    };
    std::unordered_map<std::int64_t, Node> nodes;
    for (const auto& [child, parent] : links) {
        nodes[parent].children.push_back(&nodes[child]);
        ++nodes[child].parentsLeft;
    }

    // Parents come before their children in this list.
    std::vector<Node*> ordered;
    for (auto& [id, node] : nodes)
        if (node.parentsLeft == 0)
            ordered.emplace_back(&node)->copies = 1;
    std::size_t deepest = 0;
    double extraCopies = 0;
    for (std::size_t index = 0; index < ordered.size(); ++index) {
        const Node& node = *ordered[index];
        deepest = std::max(deepest, node.depth);
        extraCopies += node.copies - 1;
        for (Node* child : node.children) {
            child->depth = std::max(child->depth, node.depth + 1);
            child->copies += node.copies;
            if (--child->parentsLeft == 0)
                ordered.push_back(child);
        }
    }
    if (ordered.size() < nodes.size())
        throw Error("it is damaged: a node is its own ancestor");
    if (extraCopies > mostCopies)
        throw Error("it is damaged: nodes with several parents multiply into millions");
    requireShallow(deepest);
    return deepest;
}

} // namespace railwright
