#pragma once

#include "ui/document/recipe_editor.h"
#include "ui/forms/field_formats.h"

#include <QComboBox>
#include <QLineEdit>

class QCheckBox;

/// Widgets that each show one setting of the recipe, and change it through the undo stack.
namespace ql {

template <typename T> struct Setting {
    QString label;
    /// In plain words: what it does, and when to change it.
    QString tip;
    std::function<T(const Recipe&)> get;
    std::function<void(Recipe&, const T&)> set;

    void change(RecipeEditor& editor, const T& value) const
    {
        if (value != get(editor.current()))
            editor.edit(label, [&](Recipe& recipe) { set(recipe, value); });
    }
};

/// The setting that a chain of members leads to: settingAt(label, tip, &Recipe::settings, &Settings::preset).
template <typename... Members> auto settingAt(const QString& label, const QString& tip, Members... members)
{
    using T = std::remove_cvref_t<decltype((std::declval<Recipe&>().*....*members))>;
    return Setting<T>{label, tip, [=](const Recipe& recipe) { return (recipe.*....*members); },
                      [=](Recipe& recipe, const T& value) { (recipe.*....*members) = value; }};
}

template <typename T> using Choices = std::vector<std::pair<QString, T>>;

void describeField(QWidget& field, const QString& label, const QString& tip);
/// Calls `refresh` now, and whenever the recipe changes.
void followRecipe(RecipeEditor& editor, QWidget& field, const std::function<void()>& refresh);
QComboBox* makeFieldComboBox();
void explainRejectedText(QLineEdit& field, const QString& expected);

template <typename T>
QComboBox* makeChoiceField(RecipeEditor& editor, const Setting<T>& setting,
                           const std::type_identity_t<Choices<T>>& choices)
{
    QComboBox* box = makeFieldComboBox();
    describeField(*box, setting.label, setting.tip);
    for (const auto& choice : choices)
        box->addItem(choice.first);
    followRecipe(editor, *box, [=, &editor] {
        const auto found = std::ranges::find(choices, setting.get(editor.current()), &std::pair<QString, T>::second);
        box->setCurrentIndex(found == choices.end() ? -1 : static_cast<int>(found - choices.begin()));
    });
    QObject::connect(box, &QComboBox::activated, box,
                     [=, &editor](int index) { setting.change(editor, choices.at(index).second); });
    return box;
}

template <typename T>
QLineEdit* makeTextField(RecipeEditor& editor, const Setting<T>& setting, const FieldFormat<T>& text,
                         const QString& placeholder = {})
{
    auto* field = new QLineEdit;
    describeField(*field, setting.label, setting.tip);
    field->setPlaceholderText(placeholder);
    const auto refresh = [=, &editor] {
        field->setText(text.write(setting.get(editor.current())));
        field->setCursorPosition(0);
    };
    followRecipe(editor, *field, refresh);
    QObject::connect(field, &QLineEdit::editingFinished, field, [=, &editor] {
        if (!field->isModified())
            return;
        const QString typed = field->text().trimmed();
        if (const std::optional<T> value = typed.isEmpty() ? std::optional<T>(T()) : text.read(typed))
            setting.change(editor, *value);
        else
            explainRejectedText(*field, text.expected);
        refresh();
    });
    return field;
}

QCheckBox* makeCheckField(RecipeEditor& editor, const Setting<bool>& setting);

/// For a number that always has a value, so that an empty field gives `fallback`.
template <typename T> Setting<std::optional<double>> asOptionalNumber(const Setting<T>& setting, T fallback)
{
    return {setting.label, setting.tip,
            [=](const Recipe& recipe) { return std::optional<double>(setting.get(recipe)); },
            [=](Recipe& recipe, const std::optional<double>& value) {
                setting.set(recipe, value ? static_cast<T>(*value) : fallback);
            }};
}

} // namespace ql
