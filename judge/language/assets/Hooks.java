package nonet;

import java.lang.invoke.CallSite;
import java.lang.invoke.LambdaConversionException;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.invoke.StringConcatException;
import java.lang.invoke.StringConcatFactory;
import java.lang.invoke.TypeDescriptor;
import java.lang.runtime.ObjectMethods;

/**
 * What a warm program calls in place of the library's methods of the same names. All but exit link
 * the program's code, and differ only in that their identity hash codes are not counted.
 */
public final class Hooks {
  private Hooks() {}

  public static void exit(int status) {
    throw Attempt.exit(status);
  }

  public static CallSite metafactory(
      Lookup caller,
      String name,
      MethodType factory,
      MethodType declared,
      MethodHandle body,
      MethodType actual)
      throws LambdaConversionException {
    int before = IdentityHashes.count();
    CallSite site = LambdaMetafactory.metafactory(caller, name, factory, declared, body, actual);
    IdentityHashes.setCount(before);
    return site;
  }

  public static CallSite makeConcatWithConstants(
      Lookup caller, String name, MethodType type, String recipe, Object... constants)
      throws StringConcatException {
    int before = IdentityHashes.count();
    CallSite site =
        StringConcatFactory.makeConcatWithConstants(caller, name, type, recipe, constants);
    IdentityHashes.setCount(before);
    return site;
  }

  public static Object bootstrap(
      Lookup caller,
      String name,
      TypeDescriptor type,
      Class<?> recordClass,
      String fields,
      MethodHandle... getters)
      throws Throwable {
    int before = IdentityHashes.count();
    Object site = ObjectMethods.bootstrap(caller, name, type, recordClass, fields, getters);
    IdentityHashes.setCount(before);
    return site;
  }
}
