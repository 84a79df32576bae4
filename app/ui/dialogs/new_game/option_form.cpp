#include "app/ui/dialogs/new_game/option_form.hpp"

#include <algorithm>

#include "engine/core/translation.hpp"

namespace parlor::app::ui {

OptionForm::OptionForm(const CatalogEntry& entry, const Options& first)
    : entry_{entry},
      options_{resolve_options(entry.info().options, first, Frontend::Screen)},
      help_{entry.help_factory()(options_)} {}

void OptionForm::set(const std::string& key, const std::string& value) {
    options_[key] = value;
    Options without_house_rules = options_;
    for (const OptionSpec& spec : entry_.info().options) {
        if (!help_on(spec).usual.empty()) {
            without_house_rules[spec.key] = spec.default_value;
        }
    }
    if (entry_.help_factory()(without_house_rules).options != help_.options) {
        options_ = std::move(without_house_rules);
    }
    help_ = entry_.help_factory()(options_);
}

OptionHelp OptionForm::help_on(const OptionSpec& spec) const {
    const auto found = std::ranges::find(help_.options, spec.key, &OptionHelp::key);
    return found != help_.options.end() ? *found : OptionHelp{spec.key};
}

Form OptionForm::rows(OptionHelp::Place place) {
    const Options of_rule_set = GameKind{entry_, options_}.options();
    Form form;
    for (const OptionSpec& spec : entry_.info().options) {
        const OptionHelp help = help_on(spec);
        const bool has_rare_here = place == OptionHelp::Place::More && !help.rare.empty();
        if (of_rule_set.contains(spec.key) || (help.place != place && !has_rare_here)) {
            continue;
        }
        if (spec.kind == OptionSpec::Kind::Size) {
            std::ranges::move(size_rows(spec), std::back_inserter(form));
        } else {
            form.push_back(spec.kind == OptionSpec::Kind::Choice ? choice_row(spec, place)
                                                                 : number_row(spec));
        }
    }
    return form;
}

FormRow OptionForm::choice_row(const OptionSpec& spec, OptionHelp::Place place) {
    OptionHelp help = help_on(spec);
    const std::string& stored = options_.at(spec.key);
    const std::string value =
        !help.usual.empty() && stored == spec.default_value ? help.usual : stored;
    std::vector<std::string> values;
    std::vector<std::string> labels;
    for (const OptionSpec::Choice& choice : spec.choices) {
        const bool is_rare = std::ranges::count(help.rare, choice.value) > 0;
        const bool stands_for_another = !help.usual.empty() && choice.value == spec.default_value;
        if (!stands_for_another &&
            (!is_rare || place == OptionHelp::Place::More || choice.value == value)) {
            values.push_back(choice.value == help.usual ? spec.default_value : choice.value);
            labels.push_back(tr(choice.label));
        }
    }
    const auto chosen = std::ranges::find(values, value == help.usual ? spec.default_value : value);
    const auto choose = [this, key = spec.key, values](int index) {
        set(key, values.at(static_cast<std::size_t>(index)));
    };
    return segments_row(
        tr(spec.label),
        {.id = spec.key, .value = static_cast<int>(chosen - values.begin()), .set = choose}, labels,
        help.notes[value]);
}

FormRow OptionForm::number_row(const OptionSpec& spec) {
    const auto choose = [this, key = spec.key](int number) { set(key, std::to_string(number)); };
    const Picker picker{spec.key, number_option(options_, spec.key), spec.min,
                        largest_value(spec, Frontend::Screen), choose};
    const std::string shown = options_.at(spec.key);
    if (constexpr int few = 4; picker.max - picker.min <= few) {
        return stepper_row(tr(spec.label), picker, shown);
    }
    return {tr(spec.label), [picker, shown](Ui& ui, const Rect& rect) {
                Picker slider = picker;
                slider.id += "_slider";
                draw_stepper(ui, rect.column(0, 2, ui.px(8)), picker, shown);
                draw_slider(ui, rect.column(1, 2, ui.px(8)), slider);
            }};
}

Form OptionForm::size_rows(const OptionSpec& spec) {
    const int max = largest_value(spec, Frontend::Screen);
    const Extent size = size_option(options_, spec.key);
    const auto set_width = [this, &spec, size](int n) {
        set(spec.key, size_text({n, size.height}));
    };
    const auto set_height = [this, &spec, size](int n) {
        set(spec.key, size_text({size.width, n}));
    };
    return {stepper_row(tr("Width"), {"width", size.width, spec.min, max, set_width},
                        std::to_string(size.width)),
            stepper_row(tr("Height"), {"height", size.height, spec.min, max, set_height},
                        std::to_string(size.height))};
}

}  // namespace parlor::app::ui
