#include "core/scene/Hierarchy.h"

#include "core/base/Error.h"

#include <QtEndian>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <unordered_map>
#include <unordered_set>

namespace railwright {
namespace {

void requireShallow(std::size_t depth, const std::string& path) {
    if (depth > deepestHierarchy)
        throw Error(
            fmt::format("its nodes are nested more than {} deep. Flatten it before exporting", deepestHierarchy), {},
            path);
}

/// What the depth of an FBX file follows from. Its nodes are the objects called models.
struct FbxOutline {
    std::unordered_set<std::int64_t> models;
    std::vector<ParentLink> links; ///< Between objects of any kind.
    std::size_t nesting = 0;
};

/// A record has its end, the count and size of its properties, its name, those properties, and then its own records.
FbxOutline outlineOfBinary(std::string_view bytes) {
    constexpr std::size_t versionAt = 23;
    const auto numberAt = [&](std::size_t at, std::size_t size) -> std::uint64_t {
        if (at > bytes.size() || size > bytes.size() - at)
            return 0;
        const void* first = bytes.data() + at;
        return size == 8 ? qFromLittleEndian<quint64>(first) : qFromLittleEndian<quint32>(first);
    };
    const auto idAt = [&](std::size_t at) { return static_cast<std::int64_t>(numberAt(at + 1, 8)); };
    const std::size_t word = numberAt(versionAt, 4) >= 7500 ? 8 : 4;
    constexpr std::string_view objectToObject("S\2\0\0\0OO", 7);

    FbxOutline outline;
    std::vector<std::uint64_t> ends;
    for (std::size_t at = versionAt + 4; at + 3 * word < bytes.size() && ends.size() <= deepestHierarchy;) {
        while (!ends.empty() && at >= ends.back())
            ends.pop_back();
        const std::uint64_t end = numberAt(at, word);
        if (end == 0 && ends.empty())
            break;
        const std::string_view name = bytes.substr(at + 3 * word + 1, static_cast<unsigned char>(bytes[at + 3 * word]));
        const std::size_t properties = at + 3 * word + 1 + name.size();
        if (name == "Model")
            outline.models.insert(idAt(properties));
        if (name == "C" && bytes.substr(properties).starts_with(objectToObject))
            outline.links.push_back({idAt(properties + 7), idAt(properties + 16)});
        at = properties + std::min<std::uint64_t>(numberAt(at + 2 * word, word), bytes.size());
        if (end > at)
            ends.push_back(end);
        outline.nesting = std::max(outline.nesting, ends.size());
    }
    return outline;
}

/// The ids that follow, parted by commas.
std::pair<std::int64_t, std::int64_t> idsAtStartOf(std::string_view text) {
    const auto next = [&] {
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n,"), text.size()));
        std::int64_t id = 0;
        text.remove_prefix(
            static_cast<std::size_t>(std::from_chars(text.data(), text.data() + text.size(), id).ptr - text.data()));
        return id;
    };
    const std::int64_t first = next();
    return {first, next()};
}

FbxOutline outlineOfText(std::string_view text) {
    FbxOutline outline;
    std::size_t open = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("Model:"))
            outline.models.insert(idsAtStartOf(rest.substr(6)).first);
        if (rest.starts_with("\"OO\"")) {
            const auto [child, parent] = idsAtStartOf(rest.substr(4));
            outline.links.push_back({child, parent});
        }
        if (rest[0] == '"' || rest[0] == ';') // A text or a comment.
            at = std::min(text.find(rest[0] == '"' ? '"' : '\n', at + 1), text.size());
        open += rest[0] == '{' ? 1 : 0;
        open -= rest[0] == '}' && open > 0 ? 1 : 0;
        outline.nesting = std::max(outline.nesting, open);
    }
    return outline;
}

} // namespace

std::size_t depthOfHierarchy(const std::vector<ParentLink>& links, const std::string& path) {
    constexpr double mostCopies = 2e6;
    struct Node {
        std::vector<Node*> children;
        std::size_t parentsLeft = 0;
        std::size_t depth = 0;
        double copies = 0; ///< A node is read once for each way down to it.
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
        throw Error("it is damaged: a node is its own ancestor", {}, path);
    if (extraCopies > mostCopies)
        throw Error("it is damaged: nodes with several parents multiply into millions", {}, path);
    requireShallow(deepest, path);
    return deepest;
}

std::size_t depthOfFbx(std::string_view bytes, const std::string& path) {
    FbxOutline outline = bytes.starts_with("Kaydara FBX Binary") ? outlineOfBinary(bytes) : outlineOfText(bytes);
    requireShallow(outline.nesting, path);
    std::erase_if(outline.links, [&](ParentLink link) {
        return !outline.models.contains(link.child) || !outline.models.contains(link.parent);
    });
    return std::max(outline.nesting, depthOfHierarchy(outline.links, path));
}

} // namespace railwright
