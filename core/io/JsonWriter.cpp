#include "core/io/JsonWriter.h"

#include "core/base/Parallel.h"

#include <utility>

namespace railwright {

JsonWriter::JsonWriter(Output output, Progress progress)
    : m_output(std::move(output)), m_progress(std::move(progress)), m_open{{'}'}}, m_text("{") {}

void JsonWriter::open(std::string_view key, std::string_view brackets) {
    startItem(key);
    m_text += brackets[0];
    m_open.push_back({brackets[1]});
}

void JsonWriter::close() {
    const Container closed = m_open.back();
    m_open.pop_back();
    if (!closed.empty)
        m_text.append("\n").append(2 * m_open.size(), ' ');
    m_text += closed.closer;
    if (m_open.empty()) {
        m_text += '\n';
        flush();
    }
}

void JsonWriter::addMembers(const Json& object) {
    for (auto member = object.begin(); member != object.end(); ++member) {
        startItem(member.key());
        appendJson(m_text, *member, m_open.size());
    }
}

void JsonWriter::addItem(const Json& item) {
    startItem({});
    appendJson(m_text, item, m_open.size());
}

void JsonWriter::addLines(std::size_t count, const PrintItem& print) {
    constexpr std::size_t linesInBatch = 256;
    constexpr std::size_t batchesAtOnce = 64;
    const std::string between = ",\n" + std::string(2 * m_open.size(), ' ');
    m_batches.resize(batchesAtOnce);
    for (std::size_t done = 0; done < count; done += linesInBatch * batchesAtOnce) {
        const std::size_t lines = std::min(count - done, linesInBatch * batchesAtOnce);
        startItem({});
        forBatchesInParallel(lines, linesInBatch, [&](std::size_t first, std::size_t end) {
            std::string batch = std::move(m_batches[first / linesInBatch]);
            for (std::size_t index = first; index < end; ++index) {
                batch += index > 0 ? std::string_view(between) : std::string_view();
                print(batch, done + index);
            }
            m_batches[first / linesInBatch] = std::move(batch);
        });
        flush();
    }
}

void JsonWriter::startItem(std::string_view key) {
    constexpr std::size_t mostBytesHeld = 1 << 20;
    if (m_text.size() > mostBytesHeld)
        flush();
    m_text.append(std::exchange(m_open.back().empty, false) ? "\n" : ",\n").append(2 * m_open.size(), ' ');
    if (!key.empty())
        m_text.append("\"").append(key).append("\": ");
}

void JsonWriter::flush() {
    m_progress.throwIfCancelled();
    m_output(m_text);
    m_text.clear();
    for (std::string& batch : m_batches) {
        m_output(batch);
        batch.clear();
    }
}

} // namespace railwright
