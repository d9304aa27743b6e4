#include "core/solve/cover/Hands.h"

namespace railwright {

namespace {

/// The bones with a word in their name that passes a test, apart from the targets that an animator poses them with.
template <class Test>
std::vector<std::size_t> bonesCalled(const Skeleton& skeleton, const Test& passes) {
    const auto isControl = [](const std::string& word) { return word == "ik" || word == "pole" || word == "target"; };
    std::vector<std::size_t> bones;
    for (std::size_t node = 0; node < skeleton.nodes.size(); ++node)
        if (const std::vector<std::string> words = wordsOfName(skeleton.nodes[node].name);
            std::ranges::any_of(words, passes) && std::ranges::none_of(words, isControl))
            bones.push_back(node);
    return bones;
}

/// The last bone of each arm.
std::vector<std::size_t> forearmsOf(const Skeleton& skeleton) {
    const std::vector<std::size_t> arms =
        bonesCalled(skeleton, [](const std::string& word) { return word.ends_with("arm") || word == "elbow"; });
    std::vector<std::size_t> last;
    std::ranges::copy_if(arms, std::back_inserter(last), [&](std::size_t bone) {
        const Skeleton::Node& node = skeleton.nodes[bone];
        // A node at its parent's origin is a mesh that is named after the arm, and is no bone.
        return length(node.rest.translation) > 0 &&
               std::ranges::none_of(arms, [&](std::size_t other) { return skeleton.nodes[other].parent == bone; });
    });
    return last;
}

} // namespace

Hands::Hands(const BuiltSubject& subject) : m_subject(&subject) {
    if (!subject.character)
        return;
    const Skeleton& skeleton = subject.character->asset->skeleton;
    std::vector<std::size_t> bones =
        bonesCalled(skeleton, [](const std::string& word) { return word == "hand" || word == "wrist"; });
    m_offsets.resize(bones.size());
    if (bones.empty()) {
        // A forearm with its hand is about as long as the bone before it, and carries on in that bone's direction.
        bones = forearmsOf(skeleton);
        for (const std::size_t bone : bones)
            m_offsets.push_back(skeleton.nodes[bone].rest.translation);
    }
    m_bones = NodeSolver(skeleton, bones);
}

std::vector<Vec3> Hands::at(double time) const {
    const Instance& body = m_subject->body;
    std::vector<Vec3> hands;
    if (!m_offsets.empty() && body.animated) {
        const Placement placement = body.placementAt(time);
        for (const Affine& bone : m_bones.solve(body.asset->skeleton, body.animated->animation(time)))
            hands.push_back(placement.toWorld(bone.point(m_offsets[hands.size()])));
        return hands;
    }
    hands = m_subject->bodyPointsAt(time).whole;
    if (!hands.empty())
        return hands;
    const runtime::SubjectPose pose = m_subject->poseAt(time);
    const Vec3 aside = heading(pose.yaw + 90) * runtime::figureRadius(pose.height);
    return {middleOf(pose) + aside, middleOf(pose) - aside};
}

} // namespace railwright
