package org.nqueens.conformance;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import org.nqueens.api.Algorithm;

/** Names the rule that a property of the {@link Contract} checks. The property is skipped where that does not apply. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@AddLifecycleHook(Checks.Hook.class)
@interface Checks {

    Rule value();

    /** Also reports the sizes that have been out of reach. */
    final class Hook implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
            Rule rule = context.targetMethod().getAnnotation(Checks.class).value();
            Algorithm algorithm = ((Contract) context.testInstance()).algorithm();
            PropertyExecutionResult result = property.execute();
            if (!rule.appliesTo(algorithm) && result.status() == PropertyExecutionResult.Status.SUCCESSFUL) {
                return result.mapTo(
                        PropertyExecutionResult.Status.ABORTED,
                        new UnsupportedOperationException(rule + " does not apply to " + algorithm.name()));
            }
            List<Integer> missed = Reach.of(algorithm).missed();
            if (!missed.isEmpty()) {
                context.reporter().publishValue("out of reach so far, and not judged in full", "n = " + missed);
            }
            return result;
        }
    }
}
