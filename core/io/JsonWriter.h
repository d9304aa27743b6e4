#pragma once

#include "core/base/Progress.h"
#include "core/io/Files.h"
#include "core/io/Json.h"

namespace railwright {

/// Writes a JSON object from beginning to end in the layout of `printJson`, and holds only a little of it at a time.
class JsonWriter {
public:
    /// Appends the item of that index to a line. It is called on several threads at once.
    using PrintItem = std::function<void(std::string& line, std::size_t index)>;

    /// Opens the outermost object. The output is complete once that is closed.
    JsonWriter(Output output, Progress progress);

    /// An item of a list has no key.
    void openObject(std::string_view key = {}) { open(key, "{}"); }
    void openList(std::string_view key) { open(key, "[]"); }
    void close();

    /// Adds each member of `object` to the open object.
    void addMembers(const Json& object);
    /// Adds an item to the open list.
    void addItem(const Json& item);
    /// Adds `count` items to the open list, one on each line.
    void addLines(std::size_t count, const PrintItem& print);

    /// Adds a whole list of lines to the open object.
    void addList(std::string_view key, std::size_t count, const PrintItem& print) {
        openList(key);
        addLines(count, print);
        close();
    }

private:
    struct Container {
        char closer = 0;
        bool empty = true;
    };

    void open(std::string_view key, std::string_view brackets);
    void startItem(std::string_view key);
    void flush();

    Output m_output;
    Progress m_progress;
    std::vector<Container> m_open;
    std::string m_text;
    std::vector<std::string> m_batches; ///< Kept between calls, so that their memory is used again.
};

} // namespace railwright
