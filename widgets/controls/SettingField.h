#pragma once

#include "core/document/Field.h"
#include "widgets/controls/NumberField.h"

namespace railwright {

/// A number field for one of the editor's own settings, which are not in the project and have no undo. Whatever is
/// typed or scrubbed is kept within the field's range.
class SettingField : public NumberField {
    Q_OBJECT

public:
    explicit SettingField(const Field& field);

    [[nodiscard]] double value() const { return m_value; }
    void setValue(double value);

Q_SIGNALS:
    void edited(double value);

private:
    void change(double value);

    Range m_range;
    double m_value = 0;
    std::optional<double> m_beforeScrub;
};

} // namespace railwright
