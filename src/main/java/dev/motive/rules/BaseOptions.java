package dev.motive.rules;

import org.drools.core.BaseConfigurationFactories;
import org.kie.api.conf.KieBaseMutabilityOption;
import org.kie.api.conf.OptionKey;
import org.kie.api.conf.SingleValueKieBaseOption;
import org.kie.internal.conf.AlphaRangeIndexThresholdOption;
import org.kie.internal.conf.CompositeBaseConfiguration;
import org.kie.internal.conf.ConstraintJittingThresholdOption;
import org.kie.internal.utils.ChainedProperties;

/** How Motive's KieBases are set up. */
final class BaseOptions extends CompositeBaseConfiguration {
    /** Drools would search the class path for these again, for every base and session. */
    static final ChainedProperties PROPERTIES = ChainedProperties.getChainedProperties(OurClasses.LOADER);

    /** Constraints are compiled at first use, by the thread that uses them, so nothing depends on timing. */
    private static final ConstraintJittingThresholdOption AT_FIRST_USE = ConstraintJittingThresholdOption.get(0);

    @SuppressWarnings("unchecked") // Drools' constructor takes generic varargs.
    BaseOptions(ClassLoader loader) {
        super(PROPERTIES, loader, BaseConfigurationFactories.baseConf, BaseConfigurationFactories.ruleConf);
        setOption(KieBaseMutabilityOption.DISABLED);
        // A Sieve has no use for this index, and making it throws if two rules have "tick < 2" and "tick < 2.0".
        setOption(AlphaRangeIndexThresholdOption.get(0));
    }

    /** With that threshold, Drools asks for it again at every test of every constraint. */
    @Override
    @SuppressWarnings({"unchecked", "ReferenceEquality"})
    public <C extends SingleValueKieBaseOption> C getOption(OptionKey<C> key) {
        return key == ConstraintJittingThresholdOption.KEY ? (C) AT_FIRST_USE : super.getOption(key);
    }
}
